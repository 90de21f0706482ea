/** What a formula can ask of an attempt. The kernel and the readable engine both count, and both score through this. */
import { fitnessOver } from '../../../../core/formula/fitness';
import { PROGRESS } from '../../../../core/formula/progress';
import { TILE } from '../../../../core/platform/constants';
import type { Ending } from '../../../../core/platform/engine';
import type { Actions, Player } from '../../../../core/platform/player';
import type { World } from '../../../../core/platform/world';

export const MEASURES = [
  PROGRESS,
  'distance',
  'travelled',
  'seconds',
  'jumps',
  'height',
  'airtime',
  'goal',
  'hole',
  'enemy',
] as const;

export const FITNESS = fitnessOver(MEASURES);

const FRAMES_PER_SECOND = 60;

/** Whether a formula asks for a measure that the kernel does not count anyway. */
export function needsTally({ fitness }: ScoreSettings): boolean {
  return /travelled|jumps|height/.test(fitness);
}

export type ScoreSettings = { readonly speedBonus: 'always' | 'goal'; readonly fitness: string };

/** What adds up over an attempt, in pixels and frames. */
export interface Tally {
  /** Across, either way. */
  readonly travelled: number;
  readonly jumps: number;
  /** The frames that ended off the ground. */
  readonly air: number;
  readonly startY: number;
  /** The least y so far. */
  readonly topY: number;
}

export function beginTally({ position: { y } }: Player): Tally {
  return { travelled: 0, jumps: 0, air: 0, startY: y, topY: y };
}

/** After a frame in which `actions` took the player from `before` to `now`. */
export function advanceTally(tally: Tally, before: Player, actions: Actions, now: Player): Tally {
  return {
    travelled: tally.travelled + Math.abs(now.position.x - before.position.x),
    jumps: tally.jumps + Number(actions.jump && before.onGround),
    air: tally.air + Number(!now.onGround),
    startY: tally.startY,
    topY: Math.min(tally.topY, now.position.y),
  };
}

/** Tiles covered, up to the goal. `ending` is null while the attempt goes on. */
function distanceOf(world: World, ending: Ending | null, maxX: number): number {
  return (ending === 'goal' ? world.goal.x : Math.min(maxX, world.goal.x)) / TILE;
}

/** The lab's own score: tiles covered, plus up to 1 for time left. */
export function progressAt(
  world: World,
  ending: Ending | null,
  maxX: number,
  frames: number,
  { speedBonus }: Pick<ScoreSettings, 'speedBonus'>,
): number {
  const earnsBonus = speedBonus === 'always' || ending === 'goal';
  return distanceOf(world, ending, maxX) + (earnsBonus ? 1 - frames / world.maxFrames : 0);
}

/** Writes a value for each of `MEASURES` into `values`, and returns it. */
export function measure(
  world: World,
  ending: Ending | null,
  maxX: number,
  frames: number,
  tally: Tally,
  settings: ScoreSettings,
  values = new Float64Array(MEASURES.length),
): Float64Array {
  values[0] = progressAt(world, ending, maxX, frames, settings);
  values[1] = distanceOf(world, ending, maxX);
  values[2] = tally.travelled / TILE;
  values[3] = frames / FRAMES_PER_SECOND;
  values[4] = tally.jumps;
  values[5] = (tally.startY - tally.topY) / TILE;
  values[6] = tally.air / FRAMES_PER_SECOND;
  values[7] = ending === 'goal' ? 1 : 0;
  values[8] = ending === 'hole' ? 1 : 0;
  values[9] = ending === 'enemy' ? 1 : 0;
  return values;
}
