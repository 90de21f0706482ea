import { Card } from '../controls/Card';
import type { LabSettings } from './lab-settings';
import { SettingField } from './SettingField';
import './SettingsPanel.css';

interface SettingsProps {
  readonly settings: LabSettings;
  readonly keys: readonly string[];
}

export function SettingsPanel(props: SettingsProps) {
  return (
    <Card title="Settings" aside={props.settings.hint}>
      <SettingFields {...props} />
    </Card>
  );
}

export function SettingFields({ settings: { table, values, notes, fields, onChange }, keys }: SettingsProps) {
  const idle = table.idle?.(values);
  return (
    <div className="settings-fields">
      {keys.map((key) => (
        <div key={key} data-setting={key}>
          {fields?.[key] ?? (
            <SettingField
              setting={table.rows[key]}
              value={values[key]}
              context={values}
              idle={idle?.[key]}
              note={notes?.[key]}
              onCommit={(text) => onChange(key, text)}
            />
          )}
        </div>
      ))}
    </div>
  );
}
