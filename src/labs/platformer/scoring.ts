/** Plays genomes on the kernel, on each set of levels. */
import type { Genome } from '../../core/neural/genome';
import { atSpeeds, buildLevel, type Level } from '../../core/platform/level';
import type { BredCase } from '../../core/training/case-pool';
import type { Results } from '../../core/training/population';
import type { CaseSet } from '../../core/training/validation';
import type { Turn } from '../../core/turn';
import { Kernel } from './kernel/kernel';
import { withPoolLevels } from './level-pool';
import { levelFrom, levelOf, levelsIn, type SeededLevel, setOf, take } from './model/levels/levels';
import { GENERATORS } from './model/levels/styles';
import { playsPieces } from './model/metric';
import type { PlatformerSettings } from './model/settings';
import type { LevelTrial } from './model/types';
import { piecesOf, withCuts } from './pieces';

/** Generated levels, ready to play at the usual speeds. */
export interface LevelList {
  readonly seeds: readonly number[];
  readonly levels: readonly Level[];
}

// A kernel keeps the tables of the levels that it played last, so each kind of work has its own.
const kernels = { training: new Kernel(), screening: new Kernel(), validation: new Kernel() };
/** Each list at the speeds that it was last played at, so that a kernel need not load it again. */
const lastPlayed = new WeakMap<readonly Level[], readonly Level[]>();
let lastFresh = { key: '', levels: [] as readonly Level[] };
let validation = { key: '', list: buildLevels([]) };

export function evaluate(
  genomes: readonly Genome[],
  turn: Turn<PlatformerSettings>,
  hardCases: readonly number[],
  casePool: readonly BredCase[] = [],
): Results & { frames: number } {
  return kernels.training.score(genomes, withPoolLevels(levelsOf(turn, hardCases), turn, casePool), turn.settings);
}

export function tryOn(set: CaseSet, genome: Genome, turn: Turn<PlatformerSettings>): LevelTrial[] {
  const { settings } = turn;
  const { levelStyle, validationLevels, screenedLevels } = settings;
  const key = `${levelStyle} ${validationLevels}`;
  if (set === 'validation' && validation.key !== key) {
    validation = { key, list: buildLevels(take(levelsIn('validation', levelStyle), validationLevels)) };
  }
  const list =
    set === 'validation'
      ? validation.list
      : buildLevels(take(levelsIn('training', levelStyle, turn, set), screenedLevels));
  const trials = playLevels(kernels[set], genome, list, settings);
  if (set === 'validation' || !playsPieces(settings)) return trials;
  return withCuts(kernels[set], genome, trials, (index) => atSpeeds(list.levels[index], settings), turn);
}

export function buildLevels(levels: readonly SeededLevel[]): LevelList {
  return { seeds: levels.map(({ seed }) => seed), levels: levels.map(({ layout }) => buildLevel(layout)) };
}

export function playLevels(
  kernel: Kernel,
  genome: Genome,
  { seeds, levels }: LevelList,
  settings: PlatformerSettings,
): LevelTrial[] {
  const played = (lastPlayed.get(levels) ?? levels).map((level) => atSpeeds(level, settings));
  lastPlayed.set(levels, played);
  return kernel.results(genome, played, settings).map((result, index) => ({
    level: `seed ${seeds[index]}`,
    seed: seeds[index],
    ...result,
    finished: result.ending === 'goal',
  }));
}

/** Fresh levels, of which the last give way to the hard ones that screening found. */
function levelsOf(turn: Turn<PlatformerSettings>, hardCases: readonly number[]): readonly Level[] {
  const { levelsPerGeneration: count, levelStyle } = turn.settings;
  if (count === 0) return [levelOf(turn)];
  if (playsPieces(turn.settings)) return piecesOf(turn, hardCases);
  const hard = hardCases.slice(0, count - 1);
  const key = [
    turn.seed,
    turn.generation,
    levelStyle,
    count,
    turn.settings.runSpeed,
    turn.settings.jumpSpeed,
    ...hard,
  ].join();
  if (key !== lastFresh.key) {
    // A seed that was screened under another style may give a level of any set.
    const screened = hard.map(GENERATORS[levelStyle]).filter((layout) => setOf(layout) === 'training');
    const drawn = take(levelsIn('training', levelStyle, turn), count - screened.length).map(({ layout }) => layout);
    lastFresh = {
      key,
      levels: [...drawn, ...screened].map((layout) => levelFrom(layout, turn.settings)),
    };
  }
  return lastFresh.levels;
}
