import { useId, useState } from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/vanilla/shallow';
import { seedsFrom } from '../../core/experiment/plan';
import type { RunResult } from '../../core/experiment/result';
import { spreadOf } from '../../core/experiment/spread';
import type { LabTypes } from '../../core/training/evolution';
import type { Training } from '../../store/training';
import { Card } from '../controls/Card';
import { downloadCsv } from '../controls/download';
import { AnswerProgress } from '../inquiry/AnswerProgress';
import { formatScore } from '../inquiry/timeline';
import { useExperiment } from './experiment';
import { SeedDots } from './SeedDots';
import { SpreadChart } from './SpreadChart';
import '../inquiry/inquiry.css';
import './experiment.css';

const RUNS = 8;
const LENGTHS = [5, 10, 25, 50, 100, 200];
const USUAL_LENGTH = 50;

interface BenchmarkPanelProps<L extends LabTypes> {
  readonly training: Training<L>;
  /** The score's. */
  readonly unit: string;
}

/** The simplest experiment: one variant, the present settings. */
export function BenchmarkPanel<L extends LabTypes>({ training, unit }: BenchmarkPanelProps<L>) {
  const id = useId();
  const [generations, setGenerations] = useState(USUAL_LENGTH);
  const settings = useStore(training.store, (state) => state.settings);
  const experiment = useExperiment();
  const { plan, results, busy } = experiment;
  const { lab } = training.rules;

  const start = (): void => {
    const seeds = seedsFrom(training.store.getState().recipe.seed, RUNS);
    void experiment.start({ lab, variants: [{ name: 'benchmark', settings }], seeds, length: { generations } });
  };

  return (
    <Card title="Was it luck?" className="inquiry">
      <p className="inquiry-note">
        One run says little. This trains the present settings from noise on {RUNS} seeds, beginning with this run's,
        which goes on untouched.
      </p>
      <div className="inquiry-row">
        <button type="button" className="button primary" onClick={start}>
          Benchmark {RUNS} runs
        </button>
        <label htmlFor={id}>Generations each</label>
        <select
          id={id}
          className="input"
          value={generations}
          onChange={({ target }) => setGenerations(Number(target.value))}
        >
          {LENGTHS.map((length) => (
            <option key={length}>{length}</option>
          ))}
        </select>
        {plan && (
          <button
            type="button"
            className="button"
            disabled={results.length === 0}
            onClick={() => downloadCsv(tableOf(results), `${lab}-benchmark.csv`)}
          >
            Save the curves as CSV
          </button>
        )}
        <AnswerProgress answer={experiment} doing="Training the runs" />
      </div>
      {plan && (
        <>
          <p className="experiment-verdict" aria-live="polite">
            {results.length < RUNS && `${busy ? 'Done so far:' : 'Stopped after'} ${results.length} of ${RUNS} runs. `}
            {results.length > 0 && verdict(results, results[0].curve.length, unit)}
            {!shallow(settings, plan.variants[0].settings) && ' The settings have changed since.'}
          </p>
          <div className="inquiry-pair">
            <SpreadChart results={results} yLabel={`Best so far (${unit})`} />
            <SeedDots seeds={plan.seeds} results={results} unit={unit} />
          </div>
        </>
      )}
    </Card>
  );
}

function verdict(results: readonly RunResult[], generations: number, unit: string): string {
  const { least, median, most } = spreadOf(results.map(({ best }) => best));
  const [from, middle, to] = [least, median, most].map((score) => formatScore(score, unit));
  return `After ${generations} generations the median is ${middle}, and the runs range from ${from} to ${to}.`;
}

/** A row for each run and generation. The hash is of the run's end, and stands in its last row. */
function tableOf(results: readonly RunResult[]): object[] {
  return results.flatMap(({ variant, seed, curve, hash }) =>
    curve.map((point) => ({ variant, seed, ...point, hash: point === curve.at(-1) ? hash : '' })),
  );
}
