import { type Command, Option } from 'commander';
import { CHAMPION_FORMATS, type ChampionFormat, formatChampion } from '../../core/format/champion-file';
import type { Lab } from '../../core/lab/lab';
import { standaloneOf } from '../../core/training/standalone';
import { readChampion, runMeaning } from '../files/run-file';
import { type ModuleOptions, moduleOption, openModules } from '../modules';
import { writeOutput } from '../terminal/options';

export function addExportCommand(program: Command, labs: readonly Lab[]): void {
  program
    .command('export')
    .description("print a run's champion, as JSON or as a JavaScript module with no imports")
    .argument('<run>', runMeaning(labs))
    .addOption(new Option('--format <FORMAT>', 'what to print').choices(CHAMPION_FORMATS).default('json'))
    .addOption(moduleOption())
    .action(async (source: string, { format, module }: ModuleOptions & { format: ChampionFormat }) => {
      const opened = await openModules(labs, { module, json: true });
      const { task, champion, turn } = await readChampion(opened.labs, source, opened);
      writeOutput(formatChampion(standaloneOf(task, champion, turn, true), format));
    });
}
