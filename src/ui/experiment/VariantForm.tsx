import { useId } from 'react';
import { plainRows, type Settings, type SettingsTable, withSettings } from '../../core/settings';
import { IconButton } from '../controls/IconButton';
import { SettingField } from '../settings/SettingField';
import type { VariantDraft } from './variant-draft';

interface VariantFormProps {
  readonly table: SettingsTable;
  readonly draft: VariantDraft;
  /** What the draft comes to. The same object until a value changes. */
  readonly settings: Settings;
  readonly first: boolean;
  onChange(draft: VariantDraft): void;
  /** Null if it has to stay. */
  readonly onRemove: (() => void) | null;
}

/** What a variant starts from, and a control for each setting that it changes. */
export function VariantForm({ table, draft, settings, first, onChange, onRemove }: VariantFormProps) {
  const id = useId();
  const rows = plainRows(table);
  const idle = table.idle?.(settings);
  const set = (key: string, from: Settings): void => onChange({ ...draft, set: { ...draft.set, [key]: from[key] } });
  const unset = (key: string): void => {
    const { [key]: _, ...rest } = draft.set;
    onChange({ ...draft, set: rest });
  };
  return (
    <fieldset className="experiment-tile" aria-labelledby={id}>
      <div className="experiment-head">
        <h3 id={id}>
          Variant {draft.letter}
          {first && ', the one to beat'}
        </h3>
        {onRemove && <IconButton icon="bin" label={`Remove variant ${draft.letter}`} look="quiet" onClick={onRemove} />}
      </div>
      <select
        className="input"
        aria-label="Starts from"
        value={draft.preset ?? ''}
        onChange={({ target }) => onChange({ ...draft, preset: target.value || null })}
      >
        <option value="">The present settings</option>
        {Object.keys(table.presets).map((name) => (
          <option key={name} value={name}>
            The {name} preset
          </option>
        ))}
      </select>
      {rows
        .filter(([key]) => key in draft.set)
        .map(([key, setting]) => (
          <div key={key} className="variant-change">
            <SettingField
              setting={setting}
              value={settings[key]}
              context={settings}
              note=""
              idle={idle?.[key]}
              onCommit={(text) => set(key, withSettings(table, settings, [[key, text]]))}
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
        {rows
          .filter(([key]) => !(key in draft.set))
          .map(([key, { label }]) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
      </select>
    </fieldset>
  );
}
