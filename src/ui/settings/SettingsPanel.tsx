import { plainRows, type Settings, type SettingsTable } from '../../core/settings';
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
  /** Refuses a value by throwing an `InputError`. */
  onChange(key: string, text: string): void;
}

/** A form control for each row of a settings table. */
export function SettingsPanel({ table, values, notes, hint, onChange }: SettingsPanelProps) {
  const rows = plainRows(table);
  const idle = table.idle?.(values);
  const drawers = [...new Set(rows.flatMap(([, { drawer }]) => drawer ?? []))];
  const fields = (drawer: string | undefined) => (
    <div className="settings-fields">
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
