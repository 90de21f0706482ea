import type { ReactNode } from 'react';
import { type Settings, type SettingsTable, usedRows } from '../../core/settings';
import { Card } from '../controls/Card';
import { SettingField } from './SettingField';
import './SettingsPanel.css';

interface SettingsPanelProps {
  readonly table: SettingsTable;
  readonly values: Settings;
  /** A few words beside a setting, by key, such as when its change applies. */
  readonly notes?: Readonly<Record<string, string>>;
  /** A few words beside the title. */
  readonly hint?: string;
  /** A setting that comes first, with a control of its own. */
  readonly lead?: { readonly key: string; readonly field: ReactNode };
  /** Refuses a value by throwing an `InputError`. */
  onChange(key: string, text: string): void;
}

/** A form control for each row of a settings table that the chosen optimiser uses. */
export function SettingsPanel({ table, values, notes, hint, lead, onChange }: SettingsPanelProps) {
  const rows = usedRows(table, values).filter(([key]) => key !== lead?.key);
  const idle = table.idle?.(values);
  const drawers = [...new Set(rows.flatMap(([, { drawer }]) => drawer ?? []))];
  const fields = (drawer: string | undefined) => (
    <div className="settings-fields">
      {drawer === undefined && lead?.field}
      {rows
        .filter(([, setting]) => setting.drawer === drawer)
        .map(([key, setting]) => (
          <SettingField
            key={key}
            setting={setting}
            value={values[key]}
            context={values}
            idle={idle?.[key]}
            note={notes?.[key]}
            onCommit={(text) => onChange(key, text)}
          />
        ))}
    </div>
  );

  return (
    <Card title="Settings" aside={hint}>
      {fields(undefined)}
      {drawers.length > 0 && (
        <details className="settings-drawer">
          <summary>
            More settings <span>{drawers.join(', ')}</span>
          </summary>
          {drawers.map((drawer) => (
            <fieldset key={drawer}>
              <legend>{drawer}</legend>
              {fields(drawer)}
            </fieldset>
          ))}
        </details>
      )}
    </Card>
  );
}
