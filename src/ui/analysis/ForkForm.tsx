import { type SyntheticEvent, useId, useState } from 'react';
import { useStore } from 'zustand';
import { InputError } from '../../core/input-error';
import { clamp } from '../../core/maths';
import { optimizerOf } from '../../core/optimizers/optimizers';
import { settingsAt } from '../../core/recipe';
import { describeRange, nameValue, optionsOf, variableRows, withControl } from '../../core/settings';
import { forkVerdict, whyIdle } from '../../core/training/fork-verdict';
import type { LabTypes } from '../../core/training/lab-types';
import type { Metric } from '../../core/training/metric';
import type { Row } from '../../core/training/row';
import type { Training } from '../../store/training';
import { showChart, showElement } from '../layout/scroll';
import { AnswerProgress } from './AnswerProgress';
import { useAnswer } from './answer';

/** A fork is trained for between so many generations before it is shown. */
const LEAST_GENERATIONS = 30;
const MOST_GENERATIONS = 500;

interface ForkFormProps<L extends LabTypes> {
  readonly training: Training<L>;
  /** The last that the two runs will share. */
  readonly generation: number;
  readonly rows: readonly Row[];
  readonly metric: Metric<L['settings']>;
}

export function ForkForm<L extends LabTypes>({ training, generation, rows, metric }: ForkFormProps<L>) {
  const id = useId();
  const { table } = training.rules;
  const recipe = useStore(training.store, (state) => state.recipe);
  const origin = useStore(training.store, (state) => state.origin);
  const settings = settingsAt(recipe, generation);
  const choices = variableRows(table, settings).filter(([, row]) => !row.restarts);
  const [wanted, setKey] = useState(choices[0][0]);
  const [key] = choices.find(([each]) => each === wanted) ?? choices[0];
  const [typed, setTyped] = useState<string | null>(null);
  const forking = useAnswer<L, unknown>(training);

  const setting = table.rows[key];
  const text = (key === wanted ? typed : null) ?? String(settings[key]);
  const options = optionsOf(setting);
  const present = nameValue(setting, settings[key]);
  const latest = rows.at(-1)?.generation ?? 0;
  const horizon = clamp(latest, generation + LEAST_GENERATIONS, generation + MOST_GENERATIONS);
  const idle = whyIdle(table, recipe, key, generation + 1, horizon);
  const recodes = key === 'optimizer' && optimizerOf({ optimizer: text }).encoding !== optimizerOf(settings).encoding;
  const later = recipe.changes.filter((change) => change.generation > generation);

  const fork = (event: SyntheticEvent): void => {
    event.preventDefault();
    void forking.ask(async (_, watch) => {
      const value = withControl(table, settings, key, text)[key];
      if (value === settings[key]) {
        throw new InputError(`${setting.label} is already ${present} in generation ${generation}. Give another value.`);
      }
      await training.load({ fork: generation, change: { key, value }, horizon }, { ...watch, target: horizon });
      requestAnimationFrame(() => {
        // Where both cannot be in sight, as on a phone, the chart wins.
        showElement(document.querySelector('.fork-verdict'));
        showChart();
      });
    });
  };
  const edit = (next: string | null): void => {
    if (next !== null) setKey(key);
    setTyped(next);
    if (forking.failure !== null) forking.cancel();
  };
  const field = { className: 'input', 'aria-describedby': `${id}-range`, value: text };

  return (
    <form className="analysis-stack" onSubmit={fork} noValidate>
      <h3>Fork from generation {generation}</h3>
      <p className="analysis-note">
        Go on from there with one setting changed, up to generation {horizon}. The fork becomes the open run, and the
        chart shows both.
        {later.some((change) => change.key !== key) && ' Later changes of other settings apply to the fork too.'}
        {later.some((change) => change.key === key) && ' The new value replaces the later changes of this setting.'}
      </p>
      <div className="fork-fields">
        <label htmlFor={`${id}-key`}>What to change</label>
        <select
          id={`${id}-key`}
          className="input"
          value={key}
          onChange={({ target }) => {
            setKey(target.value);
            edit(null);
          }}
        >
          {choices.map(([each, { label }]) => (
            <option key={each} value={each}>
              {label}
            </option>
          ))}
        </select>
        <label htmlFor={id}>New value</label>
        {options ? (
          <select id={id} {...field} onChange={({ target }) => edit(target.value)}>
            {Object.entries(options).map(([option, label]) => (
              <option key={option} value={option}>
                {label}
              </option>
            ))}
          </select>
        ) : (
          <input
            id={id}
            {...field}
            inputMode={setting.kind === 'text' ? 'text' : 'decimal'}
            autoCapitalize="off"
            autoComplete="off"
            onChange={({ target }) => edit(target.value)}
          />
        )}
        <button type="submit" className="button primary">
          Fork
        </button>
      </div>
      <p id={`${id}-range`} className="analysis-note">
        It was {present} then{options ? '' : `, and can be ${describeRange(setting)}`}. {idle && <b>{idle}</b>}
        {recodes && <b>That one breeds another kind of brain, so the fork starts from new founders.</b>}
      </p>
      <AnswerProgress answer={forking} doing="Preparing the fork" />
      {origin && <p className="fork-verdict">{forkVerdict({ table, metric }, { recipe, rows, origin })}</p>}
      <p className="analysis-note">One pair of curves can be luck. Try other seeds before you trust a difference.</p>
    </form>
  );
}
