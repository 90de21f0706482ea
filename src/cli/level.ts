import type { Command } from 'commander';
import { formatLevel } from '../core/platform/level-text';
import { MAX_SEED } from '../core/recipe';
import { generateLevel } from '../labs/platformer/model/generator';
import { wholeOption } from './options';

export function addLevelCommand(program: Command): void {
  program
    .command('level')
    .description('work with platform levels')
    .command('show')
    .description('print a level as a text grid')
    .addOption(wholeOption('--seed <N>', 'the level seed', 0, MAX_SEED).makeOptionMandatory())
    .action(({ seed }: { seed: number }) => {
      process.stdout.write(formatLevel(generateLevel(seed)));
    });
}
