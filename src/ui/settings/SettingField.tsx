import { useId } from 'react';
import { optionsOf, type Setting, type SettingValue } from '../../core/settings';
import { useFieldText } from '../controls/field-text';
import { IconButton } from '../controls/IconButton';
import { NumberControl } from './NumberControl';
import './SettingField.css';

interface SettingFieldProps {
  readonly setting: Setting;
  readonly value: SettingValue;
  /** All the values. A refusal lapses when any of them changes. */
  readonly context: unknown;
  readonly note: string | undefined;
  /** Why it does nothing at present. */
  readonly idle: string | undefined;
  /** For a choice: the heading that each option is listed under. */
  groupOf?(option: string): string;
  onCommit(text: string): void;
}

export function SettingField({ setting, value, context, note, idle, groupOf, onCommit }: SettingFieldProps) {
  const id = useId();
  const fieldText = useFieldText(String(value), onCommit, { context });
  const control = { id, 'aria-describedby': `${id}-error ${id}-meaning ${id}-note` };
  const usual = optionsOf(setting)?.[String(setting.default)] ?? setting.default;
  const reset = (): void => {
    fieldText.commit(String(setting.default));
    // The button is about to go, and the focus would go with it.
    if (matchMedia('(pointer: fine)').matches) document.getElementById(id)?.focus();
  };

  return (
    <div className={idle ? 'setting idle' : 'setting'}>
      <div className="setting-head">
        <label htmlFor={id}>{setting.label}</label>
        <span id={`${id}-note`} className={note && !idle ? 'setting-note changed' : 'setting-note'} aria-live="polite">
          {idle ? 'no effect now' : (note ?? (setting.restarts && 'restarts the run'))}
        </span>
      </div>
      <div className="setting-controls">
        {setting.kind === 'switch' ? (
          <input
            {...control}
            type="checkbox"
            checked={fieldText.text === 'true'}
            onChange={(event) => fieldText.commit(String(event.target.checked))}
          />
        ) : setting.kind === 'choice' ? (
          <select
            {...control}
            className="input"
            value={fieldText.text}
            aria-invalid={fieldText.error !== null}
            onChange={(event) => fieldText.commit(event.target.value)}
          >
            <Options options={Object.entries(setting.options)} groupOf={groupOf} />
          </select>
        ) : setting.kind === 'text' ? (
          <input
            {...control}
            {...fieldText.field}
            className="input"
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
          />
        ) : (
          <NumberControl setting={setting} value={Number(value)} fieldText={fieldText} control={control} />
        )}
        <IconButton
          icon="undo"
          label={`Reset ${setting.label} to ${usual}`}
          look="quiet"
          disabled={value === setting.default && fieldText.error === null}
          onClick={reset}
        />
      </div>
      {fieldText.error !== null && (
        <p id={`${id}-error`} className="input-error" role="alert">
          {fieldText.error}
        </p>
      )}
      <p id={`${id}-meaning`} className="setting-meaning">
        {idle && <b>{idle} </b>}
        {setting.meaning}
      </p>
    </div>
  );
}

function Options({
  options,
  groupOf,
}: Pick<SettingFieldProps, 'groupOf'> & { readonly options: readonly [string, string][] }) {
  if (!groupOf) {
    return options.map(([option, label]) => (
      <option key={option} value={option}>
        {label}
      </option>
    ));
  }
  return [...new Set(options.map(([option]) => groupOf(option)))].sort().map((group) => (
    <optgroup key={group} label={group}>
      <Options options={options.filter(([option]) => groupOf(option) === group)} />
    </optgroup>
  ));
}
