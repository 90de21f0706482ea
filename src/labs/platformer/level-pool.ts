/** The pool of evolving levels, joined to the kernel. */
import type { Genome } from '../../core/neural/genome';
import type { Level } from '../../core/platform/level';
import { stream, streamKey } from '../../core/rng';
import type { BredCase, BredPool } from '../../core/training/case-pool';
import type { Turn } from '../../core/turn';
import { Kernel } from './kernel/kernel';
import { bredLayout } from './model/levels/evolving/edits';
import { levelFrom } from './model/levels/levels';
import { type Cut, pieceOf } from './model/levels/pieces';
import { playsPieces } from './model/metric';
import type { PlatformerSettings } from './model/settings';

const kernel = new Kernel();
/** The same levels for each job of a generation, so that a kernel need not load them again. */
let last = { key: '', bred: [] as readonly Level[] };

/** It brings the solver along, so it loads on demand. */
export async function breedCases(
  genome: Genome,
  turn: Turn<PlatformerSettings>,
  pool: readonly BredCase[],
): Promise<BredPool> {
  const { breedLevels } = await import('./model/levels/evolving/pool');
  return breedLevels(pool, turn, (level) => kernel.trace(genome, level, turn.settings));
}

/** A generation's levels, with some from the pool in place of those after the first. Where it plays pieces, so are these. */
export function withPoolLevels(
  fresh: readonly Level[],
  turn: Turn<PlatformerSettings>,
  pool: readonly BredCase[],
): readonly Level[] {
  if (pool.length === 0) return fresh;
  const { settings } = turn;
  const drawn = drawFromPool(pool, turn);
  const key = JSON.stringify([drawn, settings]);
  if (last.key !== key) {
    const bred = drawn.map((each) => {
      const level = levelFrom(bredLayout(each, settings.levelStyle), settings);
      return each.cut && playsPieces(settings) ? pieceOf(level, each.cut as Cut) : level;
    });
    last = { key, bred };
  }
  return fresh.toSpliced(1, last.bred.length, ...last.bred);
}

/** Those that take the place of a generation's fresh levels: up to half of them, from the champion's failures. */
function drawFromPool(pool: readonly BredCase[], turn: Turn<PlatformerSettings>): BredCase[] {
  const failed = pool.filter(({ reach }) => reach < 1);
  const rng = stream(streamKey(turn.seed, turn.generation, 'levels from the pool'));
  const count = Math.min(turn.settings.levelsPerGeneration >> 1, failed.length);
  return Array.from({ length: count }, () => failed.splice(Math.floor(rng() * failed.length), 1)[0]);
}
