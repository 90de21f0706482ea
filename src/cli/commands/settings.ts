import type { Command } from 'commander';
import type { Lab } from '../../core/lab/lab';
import { loadStepper, loadTask } from '../../core/lab/lab';
import { describeRange, type Setting } from '../../core/settings';
import { LAB_MEANING, type ModuleOptions, moduleOption, openLab } from '../modules';
import { jsonOption, printJson } from '../terminal/options';

export function addSettingsCommand(program: Command, builtIn: readonly Lab[]): void {
  program
    .command('settings')
    .description("list a lab's settings: key, default, range, meaning")
    .argument('<lab>', LAB_MEANING)
    .addOption(moduleOption())
    .addOption(jsonOption())
    .action(async (source: string, options: ModuleOptions) => {
      const { labs, lab } = await openLab(builtIn, source, options);
      const { table } = (await loadStepper(labs, lab)) ?? (await loadTask(labs, lab));
      const rows = Object.entries(table.rows).map(([key, setting]) => describe(key, setting));
      if (options.json) {
        for (const row of rows) printJson(row);
        return;
      }
      const width = Math.max(...rows.map((row) => row.key.length)) + 2;
      for (const row of rows) {
        console.log(`${row.key.padEnd(width)}default ${row.default === '' ? 'none' : row.default}; ${row.range}`);
        console.log(`${' '.repeat(width)}${row.meaning}${row.restarts ? ' Cannot change in mid-run.' : ''}`);
      }
      const presets = Object.keys(table.presets);
      if (presets.length > 0) console.log(`\nPresets: ${presets.join(', ')}`);
    });
}

function describe(key: string, setting: Setting) {
  return {
    key,
    default: setting.default,
    range: describeRange(setting),
    ...('min' in setting && { min: setting.min, max: setting.max }),
    ...('options' in setting && { options: Object.keys(setting.options) }),
    meaning: setting.meaning,
    restarts: setting.restarts ?? false,
  };
}
