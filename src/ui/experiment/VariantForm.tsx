import { useId } from 'react';
import { type Settings, type SettingsTable, variableRows, withControl } from '../../core/settings';
import { IconButton } from '../controls/IconButton';
import { SettingField } from '../settings/SettingField';
import type { VariantInput } from './variant-input';

interface VariantFormProps {
  readonly table: SettingsTable;
  readonly input: VariantInput;
  /** What the input comes to. The same object until a value changes. */
  readonly settings: Settings;
  readonly first: boolean;
  onChange(input: VariantInput): void;
  /** Null if it has to stay. */
  readonly onRemove: (() => void) | null;
}

/** What a variant starts from, and a control for each setting that it changes. */
export function VariantForm({ table, input, settings, first, onChange, onRemove }: VariantFormProps) {
  const id = useId();
  const rows = Object.entries(table.rows);
  const idle = table.idle?.(settings);
  const set = (key: string, from: Settings): void => onChange({ ...input, set: { ...input.set, [key]: from[key] } });
  const unset = (key: string): void => {
    const { [key]: _, ...rest } = input.set;
    onChange({ ...input, set: rest });
  };
  return (
    <fieldset className="experiment-tile" aria-labelledby={id}>
      <div className="experiment-head">
        <h3 id={id}>
          Variant {input.letter}
          {first && ', the one to beat'}
        </h3>
        {onRemove && <IconButton icon="bin" label={`Remove variant ${input.letter}`} look="quiet" onClick={onRemove} />}
      </div>
      <select
        className="input"
        aria-label="Starts from"
        value={input.preset ?? ''}
        onChange={({ target }) => onChange({ ...input, preset: target.value || null })}
      >
        <option value="">The present settings</option>
        {Object.keys(table.presets).map((name) => (
          <option key={name} value={name}>
            The {name} preset
          </option>
        ))}
      </select>
      {rows
        .filter(([key]) => key in input.set)
        .map(([key, setting]) => (
          <div key={key} className="variant-change">
            <SettingField
              setting={setting}
              value={settings[key]}
              context={settings}
              note=""
              idle={idle?.[key]}
              onCommit={(text) => set(key, withControl(table, settings, key, text))}
            />
            <IconButton icon="minus" label={`Leave ${setting.label} alone`} look="quiet" onClick={() => unset(key)} />
          </div>
        ))}
      <select
        className="input"
        aria-label="Change a setting"
        value=""
        onChange={({ target }) => set(target.value, settings)}
      >
        <option value="">Change a setting…</option>
        {variableRows(table, settings)
          .filter(([key]) => !(key in input.set))
          .map(([key, { label }]) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
      </select>
    </fieldset>
  );
}
