import type { Command, Option } from 'commander';
import { jsonOption, printJson, wholeOption } from '../../../cli/terminal/options';
import { InputError } from '../../../core/input-error';
import { buildLevel } from '../../../core/platform/level';
import { formatLevel } from '../../../core/platform/level-text';
import { MAX_BUDGET, SOLVER_BUDGET, type Solution, solve } from '../../../core/platform/solver';
import { MAX_SEED } from '../../../core/recipe';
import { grouped } from '../../../core/words';
import { generateLevel } from '../model/levels/generator';
import { type NamedLayout, readLevels } from './level-file';

interface SolveOptions {
  readonly seed?: number;
  readonly budget: number;
  readonly json?: boolean;
}

export function addLevelCommand(program: Command): void {
  const level = program.command('level').description('work with platform levels');
  level
    .command('show')
    .description('print a level as a text grid')
    .argument('[file]', 'a level file')
    .addOption(seedOption())
    .action(async (path: string | undefined, { seed }: { seed?: number }) => {
      const [{ layout }] = await levelsOf(path === undefined ? [] : [path], seed);
      process.stdout.write(formatLevel(layout));
    });
  level
    .command('solve')
    .description('find out whether levels can be finished, by trying moves on the real engine')
    .argument('[file...]', 'level files')
    .addOption(seedOption())
    .addOption(
      wholeOption('--budget <N>', 'give up on a level after this many engine steps', 1, MAX_BUDGET).default(
        SOLVER_BUDGET,
      ),
    )
    .addOption(jsonOption())
    .action(async (paths: string[], { seed, budget, json }: SolveOptions) => {
      const levels = await levelsOf(paths, seed);
      console.error(`The solver tries at most ${grouped(budget)} engine steps a level.`);
      let solved = 0;
      for (const { name, layout } of levels) {
        const solution = solve(buildLevel(layout), budget);
        const { solvable } = solution;
        if (solvable) solved++;
        if (json) printJson({ level: name, solvable, frames: solvable ? solution.frames : null });
        else console.log(`${name}: ${verdict(solution, budget)}`);
        // Lets a closed pipe end the command.
        await new Promise(setImmediate);
      }
      if (!json && levels.length > 1) console.log(`\nFound a way through ${solved} of ${levels.length}.`);
    });
}

function seedOption(): Option {
  return wholeOption('--seed <N>', 'a generated level, in place of a file', 0, MAX_SEED);
}

async function levelsOf(paths: readonly string[], seed: number | undefined): Promise<NamedLayout[]> {
  if (seed === undefined && paths.length === 0) throw new InputError('Give a level file, or --seed N.');
  if (seed === undefined) return readLevels(paths);
  if (paths.length > 0) throw new InputError('Give either a level file or --seed, not both.');
  return [{ name: `seed ${seed}`, layout: generateLevel(seed) }];
}

function verdict(solution: Solution, budget: number): string {
  if (solution.solvable) return `can be finished. The way found takes ${grouped(solution.frames)} frames.`;
  if (solution.solvable === false) return 'cannot be finished within its time limit.';
  return `unknown, as the search gave up.${budget < MAX_BUDGET ? ` --budget can be up to ${MAX_BUDGET}.` : ''}`;
}
