import { useEffect, useId, useMemo, useRef } from 'react';
import { type Comparison, compare } from '../../core/experiment/compare';
import { judgeContest } from '../../core/experiment/contest';
import { judge } from '../../core/experiment/guide';
import { comparedUnit, type ExperimentPlan, seedsFrom, variesFormula } from '../../core/experiment/plan';
import { curveRows, runRows, variantRows } from '../../core/experiment/rows';
import { formatFigure } from '../../core/experiment/sentence';
import type { Study } from '../../core/experiment/study';
import { counted, plural, withUnit } from '../../core/words';
import { AnswerProgress } from '../analysis/AnswerProgress';
import { downloadCsv } from '../controls/download';
import { Icon } from '../controls/Icon';
import { showElement } from '../layout/scroll';
import { roughly } from '../training/time-left';
import { Differences } from './Differences';
import type { Experiment } from './experiment';
import { useExperimentLabs } from './experiment-labs';
import { MAX_BANDS } from './looks';
import { SeedScores } from './SeedScores';
import { SpreadChart } from './SpreadChart';
import { Standings } from './Standings';
import './Outcome.css';

/** The open experiment. Its curves grow as runs end, but the verdict waits, as one that is watched finds luck. */
export function Outcome({ experiment, study }: { readonly experiment: Experiment; readonly study: Study }) {
  const id = useId();
  const section = useRef<HTMLElement>(null);
  const { results, busy, secondsLeft, isNew } = experiment;
  const { title, plan, measure } = study;
  const { metric } = useExperimentLabs()[plan.lab];
  const against = study.guided?.guide.against;
  const comparison = useMemo(
    () =>
      compare(
        plan.variants.map(({ name }) => name),
        results,
        measure,
        against,
        variesFormula(plan.variants),
      ),
    [plan, results, measure, against],
  );
  const announced = useRef<unknown>(null);
  useEffect(() => {
    if (!isNew || announced.current === study) return;
    announced.current = study;
    showElement(section.current);
    section.current?.focus({ preventScroll: true });
  }, [study, isNew]);

  const rules = plan.variants.map(({ settings }) => metric.success(settings));
  const unit = comparedUnit(metric, plan.variants);
  const total = plan.seeds.length * plan.variants.length;
  const timeLeft = secondsLeft === null ? '' : `, about ${roughly(secondsLeft)} left`;
  const again = (): void => {
    const seeds = seedsFrom(plan.seeds[0] + plan.seeds.length, plan.seeds.length);
    void experiment.start({ ...study, plan: { ...plan, seeds } });
  };
  const tables = {
    Runs: () => runRows(results),
    Curves: () => curveRows(results),
    Summary: () => (comparison ? variantRows(comparison) : []),
  };

  return (
    <section ref={section} className="experiment-section outcome" aria-labelledby={id} tabIndex={-1}>
      <div className="analysis-row">
        <h3 id={id}>{title}</h3>
        <AnswerProgress answer={experiment} doing={`${results.length} of ${plural(total, 'run')}${timeLeft}`} />
      </div>
      <div className="experiment-verdict" aria-live="polite">
        {busy && (
          <p>{plan.variants.length > 1 ? 'Measuring. The verdict comes when all runs are done.' : 'Measuring.'}</p>
        )}
        {!busy && results.length < total && (
          <p>
            <b>
              Partial: stopped after {results.length} of {plural(total, 'run')}.
            </b>{' '}
            {plan.variants.length > 1 &&
              'Only seeds that every variant finished count. Stopping when a result looks good makes luck likelier than stated.'}
          </p>
        )}
        {!busy && comparison && <Verdict study={study} comparison={comparison} unit={unit} />}
      </div>
      <div className="analysis-pair">
        <SpreadChart variants={plan.variants} comparison={comparison} unit={unit} />
        <div className="analysis-stack">
          {comparison && (
            <Standings comparison={comparison} rules={rules} unit={measure === 'unseen' ? '%' : ` ${unit}`} />
          )}
          {plan.variants.length === 1 && <SeedScores seeds={plan.seeds} results={results} unit={unit} />}
        </div>
      </div>
      {comparison?.sameScale === false && (
        <ul className="experiment-warnings">
          <li>
            <Icon name="warning" /> The curves are scores on different things, so their heights do not compare.
          </li>
        </ul>
      )}
      <p className="analysis-note">{methodOf(plan, rules)}</p>
      <div className="analysis-row">
        <button type="button" className="button" disabled={busy} onClick={again}>
          <Icon name="dice" /> Repeat on new seeds
        </button>
        {Object.entries(tables).map(([name, rows]) => (
          <button
            key={name}
            type="button"
            className="button"
            disabled={name === 'Summary' ? busy || !comparison : results.length === 0}
            onClick={() => downloadCsv(rows(), `${plan.lab}-experiment-${name.toLowerCase()}.csv`)}
          >
            <Icon name="table" /> {name} as CSV
          </button>
        ))}
      </div>
    </section>
  );
}

interface VerdictProps {
  readonly study: Study;
  readonly comparison: Comparison;
  readonly unit: string;
}

function Verdict({ study: { guided }, comparison, unit }: VerdictProps) {
  if (comparison.differences.length === 0) {
    const { least, median, most } = comparison.standings[0].spread;
    const [from, middle, to] = [least, median, most].map((score) => withUnit(formatFigure(score), ` ${unit}`));
    return (
      <p>
        The median is {middle}. With nothing changed but the seed, the runs range from {from} to {to}.
      </p>
    );
  }
  const isContest = guided?.guide.against === 'leader';
  const judged =
    guided &&
    (isContest
      ? judgeContest(guided.guess, comparison)
      : judge(guided.guide, guided.guess, comparison.differences[0].finding));
  const differences = <Differences comparison={comparison} unit={unit} />;
  return (
    <>
      {judged && (
        <p>
          <strong>{judged.answer}.</strong> {judged.remark}
        </p>
      )}
      {isContest ? (
        <details>
          <summary>Each against the leader</summary>
          {differences}
        </details>
      ) : (
        differences
      )}
    </>
  );
}

function methodOf({ variants, seeds, length, unseen }: ExperimentPlan, rules: readonly string[]): string {
  const each = 'budget' in length ? counted(length.budget, 'attempt') : plural(length.generations, 'generation');
  return [
    `Seeds ${seeds[0]} to ${seeds.at(-1)}, with ${each} a run${unseen ? `, then a test on ${plural(unseen, 'unseen level')}` : ''}.`,
    `A line is the median, ${variants.length > MAX_BANDS ? '' : 'its band the middle half of the runs, '}and a dot one run.`,
    ...(new Set(rules).size === 1 ? [`A run succeeds when ${rules[0]}.`] : []),
    ...(variesFormula(variants)
      ? ["The formulas differ, so each figure is the progress of a run's best, not its score."]
      : []),
    '“Likely” is a 95% interval.',
  ].join(' ');
}
