/** What a formula can ask of a trial, counted frame by frame from its motion. */
import { fitnessOver } from '../../../core/formula/fitness';
import { hasFormula, PROGRESS } from '../../../core/formula/progress';
import { FRAMES_PER_SECOND, GAP_FALL } from './physics/constants';
import type { Rig } from './physics/rig';
import type { Motion } from './physics/solver';
import type { CreatureSettings } from './settings';
import { type Course, isGapAt, levelAt } from './terrain/course';
import { courseFor } from './terrain/courses';

export const MEASURES = [
  PROGRESS,
  'distance',
  'seconds',
  'energy',
  'height',
  'airtime',
  'hops',
  'scraping',
  'fell',
] as const;

export const FITNESS = fitnessOver(MEASURES);

/** What adds up over a trial, in metres and frames. Places are those of the centre of mass. */
export interface Tally {
  readonly course: Course | null;
  readonly startX: number;
  readonly startY: number;
  /** The joints that are heads. */
  readonly heads: readonly number[];
  /** Only a formula reads `energy`, so without one it is not counted. */
  readonly countsEnergy: boolean;
  frames: number;
  x: number;
  y: number;
  /** Over the ground below: now, and at the most. */
  height: number;
  topY: number;
  hops: number;
  air: number;
  scraping: number;
  /** For each frame, the muscles' mean force against their strength. */
  energy: number;
  /** Whether a head has touched the ground, and whether the body has dropped into a gap. */
  fell: boolean;
  inGap: boolean;
}

export function beginTally(rig: Rig, x: number, y: number, settings: CreatureSettings): Tally {
  const heads = rig.body.joints.flatMap(({ head }, joint) => (head ? [joint] : []));
  const counts = { frames: 0, hops: 0, air: 0, scraping: 0, energy: 0, fell: false, inGap: false };
  const start = { course: courseFor(settings), startX: x, startY: y, x, y, height: y, topY: y };
  return { ...start, heads, countsEnergy: hasFormula(settings), ...counts };
}

/** Adds a frame. `contacts` joints are on the floor, of which `scrapes` are no feet. */
export function advanceTally(
  tally: Tally,
  { touching, tensions }: Motion,
  x: number,
  y: number,
  contacts: number,
  scrapes: number,
): void {
  const height = y - levelAt(tally.course, x);
  // A hop is as high as the centre of mass rises with nothing on the floor. Tucking the legs in adds nothing, and nor does
  // ground that climbs with it or falls away.
  const rise = Math.min(y - tally.y, height - tally.height);
  if (contacts === 0 && rise > 0) tally.hops += rise;
  if (contacts === 0) tally.air++;
  if (scrapes > 0) tally.scraping++;
  if (height > tally.topY) tally.topY = height;
  tally.inGap = height < -GAP_FALL && isGapAt(tally.course, x);
  for (const head of tally.heads) tally.fell ||= touching[head] === 1;
  tally.frames++;
  tally.x = x;
  tally.y = y;
  tally.height = height;
  if (!tally.countsEnergy) return;
  let force = 0;
  for (let muscle = 0; muscle < tensions.length; muscle++) force += Math.abs(tensions[muscle]);
  tally.energy += force / Math.max(tensions.length, 1);
}

/** The lab's own score: metres to the right, or the heights of all hops. */
export function progressAt({ hops, x, startX }: Tally, { task }: CreatureSettings): number {
  return task === 'jump' ? hops : x - startX;
}

/** A value for each of `MEASURES`. With no floor, a swimmer has no time in the air and no hops. */
export function measure(tally: Tally, settings: CreatureSettings): number[] {
  const afloat = settings.task === 'swim';
  return [
    progressAt(tally, settings),
    tally.x - tally.startX,
    tally.frames / FRAMES_PER_SECOND,
    tally.energy / FRAMES_PER_SECOND,
    tally.topY - tally.startY,
    afloat ? 0 : tally.air / FRAMES_PER_SECOND,
    afloat ? 0 : tally.hops,
    tally.scraping / FRAMES_PER_SECOND,
    Number(tally.fell || tally.inGap),
  ];
}

/**
 * The score under `fitness` if the trial ended now. At its end that is what training gives it. `environment` uses it: a
 * step's reward is the change in this, counted from 0.
 */
export function scoreSoFar(tally: Tally, settings: CreatureSettings): number {
  return hasFormula(settings) ? FITNESS.formulaOf(settings)(measure(tally, settings)) : progressAt(tally, settings);
}
