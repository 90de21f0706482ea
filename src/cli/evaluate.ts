import type { Command } from 'commander';
import { mean } from '../core/statistics';
import { jsonOption, printJson, printTable } from './options';
import { RUN_MEANING, readChampion } from './run-file';

export function addEvaluateCommand(program: Command): void {
  program
    .command('evaluate')
    .description("try a run's champion on its own task")
    .argument('<run>', RUN_MEANING)
    .addOption(jsonOption())
    .action(async (path: string, { json }: { json?: boolean }) => {
      const { evolution, champion, turn } = await readChampion(path);
      const trials = evolution.trials(champion, turn);
      const lines = trials.map(({ level, ending, score, frames }) => ({ level, ending, score, frames }));
      const finished = trials.filter((trial) => trial.finished).length;
      const score = mean(trials.map((trial) => trial.score));
      if (json) {
        for (const line of [...lines, { summary: true, finished, total: trials.length, score }]) printJson(line);
        return;
      }
      printTable(lines);
      if (trials.length > 1) console.log(`\nFinished ${finished} of ${trials.length}. Mean score ${score.toFixed(2)}.`);
    });
}
