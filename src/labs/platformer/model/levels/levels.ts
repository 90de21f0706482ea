/** The levels that a run's settings name, and the three sets into which all generated levels fall. */

import { atSpeeds, buildLevel, type Layout, type Level } from '../../../../core/platform/level';
import { decodeLevel } from '../../../../core/platform/level-code';
import type { Speeds } from '../../../../core/platform/world';
import { stream, streamKey } from '../../../../core/rng';
import type { Turn } from '../../../../core/turn';
import { GENERATED } from './extent';
import { GENERATORS, type LevelStyle } from './styles';

export type LevelSettings = Speeds & {
  /** `GENERATED`, or the code of a person's own level. */
  readonly level: string;
  readonly levelStyle: LevelStyle;
  readonly levelSeed: number;
  /** 0 for one fixed level. */
  readonly levelsPerGeneration: number;
};

/** Training draws from the first, the champion is chosen on the second, and results are reported on the third. */
type LevelSet = 'training' | 'validation' | 'test';

const SETS: readonly LevelSet[] = ['training', 'training', 'validation', 'test'];

/** Equal for equal content. It is FNV-1a, with the high bits folded in. */
export function fingerprint({ tiles, enemies }: Layout): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < tiles.length; index++) hash = Math.imul(hash ^ tiles[index], 0x01000193);
  // Added up, as the order in which enemies are listed is no part of a level.
  for (const { column, row } of enemies) hash += Math.imul(column * 64 + row + 1, 0x9e3779b1) >>> 3;
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 2;
}

/** The set follows from the content alone, so no level can be in two, whatever seeds it comes from. */
export function setOf(layout: Layout): LevelSet {
  return SETS[fingerprint(layout) >>> 28];
}

export interface SeededLevel {
  readonly seed: number;
  readonly layout: Layout;
}

/** Without end. The validation and test levels are the same for every run; training levels follow from `turn`. */
export function* levelsIn(
  set: LevelSet,
  style: LevelStyle,
  turn = { seed: 0, generation: 0 },
  purpose = 'levels',
): Generator<SeededLevel, never> {
  const rng = stream(streamKey(turn.seed, turn.generation, `${set} ${purpose}`));
  for (;;) {
    const seed = rng.int32() >>> 0;
    const layout = GENERATORS[style](seed);
    if (setOf(layout) === set) yield { seed, layout };
  }
}

export function take<T>(items: Iterator<T, never>, count: number): T[] {
  return Array.from({ length: count }, () => items.next().value);
}

/** The one level of a run that has no fresh ones. */
export function layoutOf({ level, levelStyle, levelSeed }: Omit<LevelSettings, 'levelsPerGeneration'>): Layout {
  return decodeLevel(level) ?? GENERATORS[levelStyle](levelSeed);
}

/** A layout as a run of these settings plays it. */
export function levelFrom(layout: Layout, speeds: Speeds): Level {
  return atSpeeds(buildLevel(layout), speeds);
}

/** The same object for as long as the level stays, so that a kernel need not load it again. */
const built = { fixed: { key: '', level: null as Level | null }, fresh: { key: '', level: null as Level | null } };

/** The level that a generation is shown on: its only one, or the first of its fresh ones. */
export function levelOf(turn: Turn<LevelSettings>): Level {
  const { level, levelStyle, levelSeed, levelsPerGeneration } = turn.settings;
  const fresh = levelsPerGeneration > 0 ? levelsIn('training', levelStyle, turn).next().value : null;
  const key = `${levelStyle} ${fresh?.seed ?? (level === GENERATED ? levelSeed : level)}`;
  const last = fresh ? built.fresh : built.fixed;
  if (last.key !== key) Object.assign(last, { key, level: buildLevel(fresh?.layout ?? layoutOf(turn.settings)) });
  last.level = atSpeeds(last.level as Level, turn.settings);
  return last.level;
}
