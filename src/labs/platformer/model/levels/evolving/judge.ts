/** What breeding asks about a level: how a champion does on it, and whether anyone can finish it. */
import type { Ending } from '../../../../../core/platform/engine';
import type { Level } from '../../../../../core/platform/level';
import { movesOf } from '../../../../../core/platform/poses';
import { dash } from '../../../../../core/platform/solver';

/** One champion's attempt at a level: its x and y on each frame, and how it ends. */
export type Play = (level: Level) => { readonly path: Float32Array; readonly ending: Ending };

/** The solver's steps for each column. It finishes most levels in half of that, and one that needs more is dropped. */
const STEPS_A_COLUMN = 160;

export function framesOf(path: Float32Array): number {
  return path.length / 2 - 1;
}

/** Whether the solver finds a way soon, and the engine steps that it took. */
export function solveQuickly(level: Level): { found: boolean; steps: number } {
  let steps = 0;
  const { solvable } = dash(level, STEPS_A_COLUMN * level.world.width, (player) => {
    steps += movesOf(player).length;
  });
  return { found: solvable === true, steps };
}
