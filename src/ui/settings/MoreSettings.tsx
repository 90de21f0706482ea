import { useStore } from 'zustand';
import { usedRows } from '../../core/settings';
import { Card } from '../controls/Card';
import { soughtStore } from '../layout/opened';
import { type LabSettings, mainKeys } from './lab-settings';
import { SettingFields } from './SettingsPanel';

/** The settings that the first screen has no room for. Another optimiser's shows only when it was searched for. */
export function MoreSettings({ settings }: { readonly settings: LabSettings }) {
  const asked = useStore(soughtStore, (state) => state.asked?.setting);
  const { table, values } = settings;
  const main = mainKeys(settings);
  const used = usedRows(table, values).map(([key]) => key);
  const keys = Object.keys(table.rows).filter((key) => !main.includes(key) && (used.includes(key) || key === asked));
  const inDrawer = (drawer?: string) => (
    <SettingFields settings={settings} keys={keys.filter((key) => table.rows[key].drawer === drawer)} />
  );
  return (
    <Card title="More settings" aside={settings.hint}>
      {inDrawer()}
      {[...new Set(keys.flatMap((key) => table.rows[key].drawer ?? []))].map((drawer) => (
        <fieldset key={drawer} className="settings-drawer">
          <legend>{drawer}</legend>
          {inDrawer(drawer)}
        </fieldset>
      ))}
    </Card>
  );
}
