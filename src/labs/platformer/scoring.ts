/** Plays genomes on the kernel, on each set of levels. */
import type { Genome } from '../../core/neural/genome';
import { atSpeeds, buildLevel, type Level } from '../../core/platform/level';
import type { Results } from '../../core/training/population';
import type { CaseSet } from '../../core/training/validation';
import type { Turn } from '../../core/turn';
import { Kernel } from './kernel/kernel';
import { generateLevel } from './model/levels/generator';
import { levelFrom, levelOf, levelsIn, type SeededLevel, take } from './model/levels/levels';
import type { PlatformerSettings } from './model/settings';
import type { LevelTrial } from './model/types';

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
let validation: LevelList = { seeds: [], levels: [] };

export function evaluate(
  genomes: readonly Genome[],
  turn: Turn<PlatformerSettings>,
  hardCases: readonly number[],
): Results & { frames: number } {
  return kernels.training.score(genomes, levelsOf(turn, hardCases), turn.settings);
}

export function tryOn(set: CaseSet, genome: Genome, turn: Turn<PlatformerSettings>): LevelTrial[] {
  const { settings } = turn;
  if (set === 'validation' && validation.seeds.length !== settings.validationLevels) {
    validation = buildLevels(take(levelsIn('validation'), settings.validationLevels));
  }
  const list =
    set === 'validation' ? validation : buildLevels(take(levelsIn('training', turn, set), settings.screenedLevels));
  return playLevels(kernels[set], genome, list, settings);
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
  const count = turn.settings.levelsPerGeneration;
  if (count === 0) return [levelOf(turn)];
  const hard = hardCases.slice(0, count - 1);
  const key = [turn.seed, turn.generation, count, turn.settings.runSpeed, turn.settings.jumpSpeed, ...hard].join();
  if (key !== lastFresh.key) {
    const drawn = take(levelsIn('training', turn), count - hard.length).map(({ layout }) => layout);
    lastFresh = {
      key,
      levels: [...drawn, ...hard.map(generateLevel)].map((layout) => levelFrom(layout, turn.settings)),
    };
  }
  return lastFresh.levels;
}
