import { useId, useMemo, useState } from 'react';
import { shallow } from 'zustand/vanilla/shallow';
import { pairsNeeded } from '../../core/experiment/bootstrap';
import { type Measure, riskOfEach } from '../../core/experiment/compare';
import type { ExperimentLab } from '../../core/experiment/guide';
import type { Variant } from '../../core/experiment/plan';
import { variesFormula } from '../../core/experiment/plan';
import type { Study } from '../../core/experiment/study';
import { withoutFormula } from '../../core/formula/progress';
import { byLabel, type ChoiceSetting, type NumberSetting, parseValue, type Settings } from '../../core/settings';
import { comparable } from '../../core/training/metric';
import { costOf } from '../../core/training/validation';
import { counted, plural } from '../../core/words';
import { Icon } from '../controls/Icon';
import { SettingField } from '../settings/SettingField';
import { VariantForm } from './VariantForm';
import { blankInput, LETTERS, variantOf } from './variant-input';

const SEEDS: NumberSetting = {
  kind: 'whole',
  label: 'Seeds',
  meaning: "Each variant runs once on each, from the open run's seed on.",
  default: 20,
  min: 2,
  max: 200,
};
const BUDGET: Omit<NumberSetting, 'default'> = {
  kind: 'whole',
  label: 'Attempts a run',
  meaning: 'Every run gets the same. A larger population gets fewer generations for it.',
  min: 2,
  max: 100_000_000,
};

function measureSetting({ unseen }: ExperimentLab, sameScale: boolean): ChoiceSetting {
  const scores = { best: 'Best score at the end', average: 'Best score along the way' };
  const options = {
    ...((sameScale || !unseen) && scores),
    ...(unseen && { unseen: plural(unseen, 'unseen level') }),
  };
  const meaning = 'Along the way is the average over all attempts. It rewards getting there sooner.';
  return { kind: 'choice', label: 'Judge by', meaning, options, default: Object.keys(options)[0] };
}

interface CompareFormProps {
  readonly lab: ExperimentLab;
  readonly present: Settings;
  seeds(count: number): number[];
  onStart(study: Study): void;
}

export function CompareForm({ lab, present, seeds, onStart }: CompareFormProps) {
  const id = useId();
  const [inputs, setInputs] = useState(() => LETTERS.slice(0, 2).map(blankInput));
  const [count, setCount] = useState(SEEDS.default);
  const [budget, setBudget] = useState(lab.budget);
  const [chosen, setChosen] = useState<Measure>('best');
  const variants = useMemo(() => inputs.map((input) => variantOf(lab, present, input)), [lab, present, inputs]);
  const sameScale = variants.every(({ settings }) =>
    comparable(lab.metric, withoutFormula(settings), withoutFormula(variants[0].settings)),
  );
  const measure = lab.unseen && !sameScale ? 'unseen' : chosen;
  const refusal = refusalOf(lab, variants, budget);
  const spare = LETTERS.find((letter) => inputs.every((input) => input.letter !== letter));

  const needed = pairsNeeded(riskOfEach(variants.length));
  const twin = variants.find((one, index) =>
    variants.slice(0, index).some((other) => shallow(one.settings, other.settings)),
  );
  const warnings = [
    !sameScale &&
      `These variants earn their scores on different things, so the scores do not compare. ${lab.unseen ? 'They are judged on unseen levels.' : 'There will be no verdict.'}`,
    sameScale &&
      variesFormula(variants) &&
      "These variants' formulas differ, so they are compared by progress: the lab's own score.",
    count < needed && `With fewer than ${plural(needed, 'seed')}, any result could be luck.`,
    twin && `“${twin.name}” is the same as an earlier variant, so its runs will be too. Change a setting.`,
  ].filter((warning) => typeof warning === 'string');

  const start = (): void => {
    // A field that refuses its text still holds its last good value, which is not what the person sees.
    const refused = document.getElementById(id)?.querySelector<HTMLElement>('[aria-invalid="true"]');
    const plan = { lab: lab.rules.lab, variants, seeds: seeds(count), length: { budget }, unseen: lab.unseen };
    if (refused) refused.focus();
    else onStart({ title: 'Your comparison', plan, measure });
  };
  const field = (setting: NumberSetting, value: number, set: (value: number) => void) => (
    <SettingField
      setting={setting}
      value={value}
      context={value}
      note={undefined}
      idle={undefined}
      onCommit={(text) => set(Number(parseValue(setting.label, setting, text)))}
    />
  );

  return (
    <div id={id} className="experiment-section">
      <div className="experiment-tiles variant-forms">
        {inputs.map((input, index) => (
          <VariantForm
            key={input.letter}
            table={lab.rules.table}
            input={input}
            settings={variants[index].settings}
            first={index === 0}
            onChange={(next) => setInputs(inputs.with(index, next))}
            onRemove={inputs.length > 2 ? () => setInputs(inputs.toSpliced(index, 1)) : null}
          />
        ))}
      </div>
      <div className="settings-fields">
        {field(SEEDS, count, setCount)}
        {field({ ...BUDGET, default: lab.budget }, budget, setBudget)}
        <SettingField
          setting={measureSetting(lab, sameScale)}
          value={measure}
          context={measure}
          note={undefined}
          idle={undefined}
          onCommit={(text) => setChosen(text as Measure)}
        />
      </div>
      <ul className="experiment-warnings" aria-live="polite">
        {warnings.map((warning) => (
          <li key={warning}>
            <Icon name="warning" /> {warning}
          </li>
        ))}
      </ul>
      {refusal !== null && (
        <p className="input-error" role="alert">
          {refusal}
        </p>
      )}
      <div className="analysis-row">
        <button type="button" className="button primary" disabled={refusal !== null} onClick={start}>
          Start {plural(count * variants.length, 'run')}
        </button>
        <button
          type="button"
          className="button"
          disabled={!spare}
          onClick={() => spare && setInputs([...inputs, blankInput(spare)])}
        >
          <Icon name="plus" /> Add a variant
        </button>
      </div>
    </div>
  );
}

/** A variant's values may stop going together when the present settings or its preset change. */
function refusalOf({ rules, metric }: ExperimentLab, variants: readonly Variant[], budget: number): string | null {
  for (const { name, settings } of variants) {
    const conflict = rules.table.conflict(settings, byLabel(rules.table));
    if (conflict) return `In “${name}”, ${conflict}`;
    const cost = costOf(metric, settings, 0);
    if (cost > budget)
      return `One generation of “${name}” takes ${counted(cost, 'attempt')}. Allow a run at least that many.`;
  }
  return null;
}
