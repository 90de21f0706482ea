import type { Command } from 'commander';
import type { Lab } from '../../core/lab/lab';
import { ablate } from '../../core/training/ablation';
import { turnFor } from '../../core/training/champion';
import { fixed } from '../../core/words';
import { readChampion, runMeaning } from '../files/run-file';
import { type ModuleOptions, moduleOption, openModules } from '../modules';
import { jsonOption, printJson, printTable } from '../terminal/options';

export function addAblateCommand(program: Command, labs: readonly Lab[]): void {
  program
    .command('ablate')
    .description("remove each sense and neuron of a run's champion in turn, and rank what each was worth")
    .argument('<run>', runMeaning(labs))
    .addOption(moduleOption())
    .addOption(jsonOption())
    .action(async (path: string, options: ModuleOptions) => {
      const opened = await openModules(labs, options);
      const { task, champion, turn } = await readChampion(opened.labs, path, opened);
      const ablation = await ablate(task, champion, turn);
      if (options.json) {
        const { settings } = turnFor(champion, turn);
        for (const { key, name, score, loss } of ablation.parts) {
          const part = task.scriptName?.(Number(key), settings);
          printJson(part === undefined ? { part: name, score, loss } : { part, name, score, loss });
        }
        return;
      }
      console.log(`With every part, the champion scores ${fixed(ablation.score, 2)}.\n`);
      printTable(ablation.parts.map(({ name, score, loss }) => ({ part: name, score, loss })));
    });
}
