import { useId } from 'react';
import { useStore } from 'zustand';
import { MAX_ROUND } from '../../core/race/conditions';
import { settingsAt } from '../../core/recipe';
import { byLabel, parseSetting, type SettingsTable } from '../../core/settings';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import { useFieldText } from '../controls/field-text';
import { Icon } from '../controls/Icon';
import type { LineUp } from './line-up';
import type { RaceLab } from './race-lab';

interface CourseFormProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly lab: RaceLab<L>;
  readonly lineUp: LineUp;
}

/** Where the race is. A field that is left empty is the race's to choose. */
export function CourseForm<L extends LabTypes>({ training, lab, lineUp }: CourseFormProps<L>) {
  const { set, round } = useStore(lineUp.store, (state) => state.choices);
  const table: SettingsTable = training.rules.table;
  const without = (keys: readonly string[]) => set.filter(([key]) => !keys.includes(key));
  const choose = (key: string, text: string): void =>
    lineUp.choose({ set: [...without([key, ...drawings]), ...(text === '' ? [] : [[key, text] as const])], round: 1 });
  // What the open run has brought, and no field shows, would override whatever is chosen next.
  const drawings = lab.placeKeys.filter((key) => !lab.fields.some((field) => field.key === key));

  function takeOpenRuns(): void {
    const { recipe } = training.store.getState();
    const settings = settingsAt(recipe, Infinity);
    const own = lab.placeKeys.map((key) => [key, String(settings[key])] as const);
    lineUp.choose({ set: [...without(lab.placeKeys), ...own], round: 1 });
  }

  const isOnlyOne =
    useStore(lineUp.store, ({ race }) => race?.conditions.isDrawn === false) &&
    !set.some(([key]) => key === lab.seedKey);
  const reroll = (): void =>
    lineUp.choose({ set: without([lab.seedKey, ...drawings]), round: (round % MAX_ROUND) + 1 });

  return (
    <fieldset className="race-course" aria-label={`The ${lab.noun}`}>
      {lab.fields.map(({ key, options }) => (
        <Field
          key={key}
          {...{ table, options }}
          setting={key}
          text={set.find(([given]) => given === key)?.[1] ?? ''}
          usual={key === lab.seedKey ? 'Unseen' : String(table.rows[key].default)}
          onChange={(text) => choose(key, text)}
        />
      ))}
      <button type="button" className="button" disabled={isOnlyOne} onClick={reroll}>
        <Icon name="dice" />
        Another {lab.noun}
      </button>
      <button type="button" className="button" onClick={takeOpenRuns}>
        The open run's
      </button>
    </fieldset>
  );
}

interface FieldProps {
  readonly table: SettingsTable;
  readonly setting: string;
  /** By value. The empty one leaves the choice to the race. */
  readonly options?: Readonly<Record<string, string>>;
  readonly text: string;
  readonly usual: string;
  onChange(text: string): void;
}

function Field({ table, setting, options, text, usual, onChange }: FieldProps) {
  const id = useId();
  const { field, error } = useFieldText(text, (typed) => {
    const value = typed.trim() === '' ? '' : String(parseSetting(table, setting, typed, byLabel(table)));
    if (value !== text) onChange(value);
  });
  return (
    <div>
      <label htmlFor={id}>{table.rows[setting].label}</label>
      {options ? (
        <select id={id} className="input" value={text} onChange={({ target }) => onChange(target.value)}>
          {Object.entries({ ...options, [text]: options[text] ?? "The open run's" }).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <input {...field} id={id} className="input" inputMode="decimal" autoComplete="off" placeholder={usual} />
      )}
      {error !== null && (
        <p role="alert" className="input-error">
          {error}
        </p>
      )}
    </div>
  );
}
