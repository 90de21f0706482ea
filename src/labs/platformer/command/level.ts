import type { Command, Option } from 'commander';
import { refuseTiles, type TileOptions, tileOption } from '../../../cli/files/tiles';
import { jsonOption, printJson, setOption, wholeOption } from '../../../cli/terminal/options';
import { InputError, quote } from '../../../core/input-error';
import type { Level } from '../../../core/platform/level';
import { formatLevel } from '../../../core/platform/level-text';
import { findObstacle } from '../../../core/platform/obstacle';
import { findRemedy } from '../../../core/platform/remedy';
import { MAX_BUDGET, SOLVER_BUDGET, solve } from '../../../core/platform/solver';
import { describeObstacle, describeRemedy, describeSimplified } from '../../../core/platform/verdict-words';
import { USUAL_SPEEDS } from '../../../core/platform/world';
import { MAX_SEED } from '../../../core/recipe';
import { defaults, withSettings } from '../../../core/settings';
import { counted, listed } from '../../../core/words';
import { levelFrom } from '../model/levels/levels';
import { GENERATORS } from '../model/levels/styles';
import { platformerRules } from '../model/rules';
import type { PlatformerSettings } from '../model/settings';
import { type NamedLayout, readLevels } from './level-file';
import { speedFlags } from './warning';

interface SolveOptions extends TileOptions {
  readonly seed?: number;
  readonly budget: number;
  readonly set?: readonly (readonly [key: string, text: string])[];
  readonly json?: boolean;
}

export function addLevelCommand(program: Command): void {
  const level = program.command('level').description('work with platform levels');
  level
    .command('show')
    .description('print a level as a text grid')
    .argument('[file]', 'a level file')
    .addOption(seedOption())
    .addOption(setOption())
    .addOption(tileOption())
    .action(async (path: string | undefined, options: Omit<SolveOptions, 'budget'>) => {
      const [{ layout }] = await levelsOf(path === undefined ? [] : [path], options, settingsOf(options, []));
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
    .addOption(setOption())
    .addOption(tileOption())
    .addOption(jsonOption())
    .action(async (paths: string[], options: SolveOptions) => {
      const { budget, json } = options;
      const settings = settingsOf(options, Object.keys(USUAL_SPEEDS));
      const levels = await levelsOf(paths, options, settings);
      console.error(`The solver tries at most ${counted(budget, 'engine step')} a level.`);
      let solved = 0;
      for (const { name, layout, simplified } of levels) {
        const { line, text } = verdictOn(levelFrom(layout, settings), budget, simplified);
        if (line.solvable) solved++;
        if (json) printJson({ level: name, ...line });
        else console.log(`${name}: ${text}`);
        // Lets a closed pipe end the command.
        await new Promise(setImmediate);
      }
      if (!json && levels.length > 1) console.log(`\nFound a way through ${solved} of ${levels.length}.`);
    });
}

function seedOption(): Option {
  return wholeOption('--seed <N>', 'a generated level, in place of a file', 0, MAX_SEED);
}

async function levelsOf(
  paths: readonly string[],
  { seed, tile }: Pick<SolveOptions, 'seed' | 'tile'>,
  { levelStyle }: PlatformerSettings,
): Promise<NamedLayout[]> {
  if (seed === undefined && paths.length === 0) throw new InputError('Give a level file, or --seed N.');
  if (seed === undefined) return readLevels(paths, tile);
  if (paths.length > 0) throw new InputError('Give either a level file or --seed, not both.');
  refuseTiles({ tile }, 'A generated level needs none.');
  return [{ name: `seed ${seed}`, layout: GENERATORS[levelStyle](seed) }];
}

/** It takes these keys, and with a seed also the style. */
function settingsOf({ seed, set = [] }: Omit<SolveOptions, 'budget'>, keys: readonly string[]): PlatformerSettings {
  const [other] = set.find(([key]) => !keys.includes(key) && !(key === 'levelStyle' && seed !== undefined)) ?? [];
  if (other === 'levelStyle') throw new InputError('levelStyle goes with --seed, as a file is a level already.');
  if (other !== undefined) {
    throw new InputError(`This command takes ${listed([...keys, 'levelStyle'])}, not ${quote(other)}.`);
  }
  return withSettings(platformerRules.table, defaults(platformerRules.table), set);
}

/** For a program, and for a person. */
function verdictOn(
  level: Level,
  budget: number,
  simplified: NamedLayout['simplified'],
): { line: Record<string, unknown>; text: string } {
  const solution = solve(level, budget);
  const { solvable } = solution;
  if (solvable) {
    const { frames } = solution;
    return { line: { solvable, frames }, text: `can be finished. The way found takes ${counted(frames, 'frame')}.` };
  }
  if (solvable === null) {
    const more = budget < MAX_BUDGET ? ` --budget can be up to ${MAX_BUDGET}.` : '';
    return { line: { solvable, frames: null }, text: `unknown, as the search gave up.${more}` };
  }
  const obstacle = findObstacle(level, budget);
  const remedy = findRemedy(level, obstacle, budget);
  const reason = `${describeObstacle(obstacle, level.world)} ${describeSimplified(obstacle, simplified)}`.trim();
  return {
    line: { solvable, frames: null, furthest: obstacle.footing?.column ?? null, reason, solvableWith: remedy.speeds },
    text: `cannot be finished. ${reason} ${describeRemedy(remedy, level.world, speedFlags)}`,
  };
}
