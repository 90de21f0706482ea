/** One genome's trial in one body. This defines a trial and runs every replay, and the kernel gives the same bits. */

import type { Result } from '../../../core/episode';
import { hasFormula } from '../../../core/formula/progress';
import type { Genome } from '../../../core/neural/genome';
import { isVector } from '../../../core/neural/genome';
import { traitOf } from '../../../core/neural/graph';
import { activate, compile, type Network } from '../../../core/neural/network';
import { vectorAsGraph } from '../../../core/neural/vector-layout';
import { type Body, stood } from './body/body';
import { blueprintOf, CLOCK_SPEED, type Senses, sensesOf } from './brain';
import type { Gait } from './gait';
import { advanceTally, beginTally, measure, progressAt, scoreSoFar, type Tally } from './measures';
import { DAZE_FRAMES, FRAMES_PER_SECOND, JOINT_RADIUS } from './physics/constants';
import { type Rig, rigOf, STRIDE } from './physics/rig';
import { atRest, type Motion, stepFrame, weightedMean } from './physics/solver';
import { surfaceOf } from './physics/surface';
import { FLOOR, GRAVITY, WATER, type World } from './physics/world';
import { reshaped } from './reshape';
import type { CreatureSettings } from './settings';
import { LEVEL_UNTIL } from './terrain/course';
import { courseFor } from './terrain/courses';
import { hasCourse } from './terrain/terrain';

export interface TrialResult extends Result {
  readonly ending: 'timeout' | 'head' | 'gap';
  readonly gait: Gait;
  /** Under a formula: a value for each of `MEASURES`. */
  readonly measures?: readonly number[];
}

/** A body and its brain, ready to be tried. */
export interface Creature {
  readonly rig: Rig;
  readonly network: Network;
  /** Beats a second. */
  readonly clock: number;
}

/** Hears of frame 0 and of each frame after it. The arrays are reused. */
export type Observer = (frame: number, motion: Motion, nodes: Float64Array, progress: number) => void;

type Watcher = (frame: number, motion: Motion, progress: number) => void;

/** A turn of the brain. All but `frame` are the same objects throughout a trial. */
export interface Decision {
  readonly frame: number;
  readonly motion: Motion;
  readonly sense: Senses;
  readonly tally: Tally;
}

export function trialFrames({ trialSeconds }: Pick<CreatureSettings, 'trialSeconds'>): number {
  return trialSeconds * FRAMES_PER_SECOND;
}

/** Where a body starts. One that is too wide for a course's level start stands further back. */
export function placed(given: Body, settings: CreatureSettings): Body {
  const body = stood(given);
  const over = Math.max(...body.joints.map(({ x }) => x)) + 2 * JOINT_RADIUS - LEVEL_UNTIL;
  if (over <= 0 || !hasCourse(settings)) return body;
  return { ...body, joints: body.joints.map((joint) => ({ ...joint, x: joint.x - over })) };
}

export function creatureOf(body: Body, genome: Genome, settings: CreatureSettings): Creature {
  return creaturesOf(body, [genome], settings)[0];
}

/** Those that keep the body as drawn share one rig. */
export function creaturesOf(body: Body, genomes: readonly Genome[], settings: CreatureSettings): Creature[] {
  const blueprint = blueprintOf(body, settings);
  const drawn = settings.reshape ? null : rigOf(placed(body, settings));
  return genomes.map((given) => {
    const genome = isVector(given) ? vectorAsGraph(given, blueprint) : given;
    return {
      rig: drawn ?? rigOf(placed(reshaped(body, genome, settings.lockLength), settings)),
      network: compile(genome, blueprint),
      clock: traitOf(genome, CLOCK_SPEED),
    };
  });
}

/** Orders a second. */
export function brainRateOf({ slowBrain, brainHz }: CreatureSettings): number {
  return slowBrain ? brainHz : FRAMES_PER_SECOND;
}

/** A landing puts the head down, so the head rule holds only for running. */
export function hasHeadRule({ task, headRule }: CreatureSettings): boolean {
  return task === 'run' && headRule;
}

export function worldOf(settings: CreatureSettings): World {
  const { task, strength, bellyDrag, hardLanding } = settings;
  if (task === 'swim') return { gravity: 0, floor: null, water: WATER, strength };
  const floor = {
    ...FLOOR,
    bellyDrag: bellyDrag ? FLOOR.bellyDrag : 0,
    landingLoss: hardLanding ? FLOOR.landingLoss : 0,
  };
  const course = courseFor(settings);
  return { gravity: GRAVITY, floor, water: null, strength, ...(course && { surface: surfaceOf(course) }) };
}

export function runTrial(
  { rig, network, clock }: Creature,
  settings: CreatureSettings,
  { observer }: { observer?: Observer } = {},
): TrialResult {
  const nodes = new Float64Array(network.nodes.length);
  const outputs = nodes.subarray(nodes.length - rig.body.muscles.length);
  const watch: Watcher | undefined =
    observer && ((frame, motion, progress) => observer(frame, motion, nodes, progress));
  for (const trial = decisionsOf(rig, settings, watch); ; ) {
    const next = trial.next();
    if (next.done) return next.value;
    const { frame, motion, sense } = next.value;
    sense(motion, (clock * frame) / FRAMES_PER_SECOND, nodes);
    activate(network, nodes);
    motion.commands.set(outputs);
  }
}

/** Plays a trial, and waits at each turn of the brain for the caller to set the motion's `commands`. */
export function* decisionsOf(rig: Rig, settings: CreatureSettings, watch?: Watcher): Generator<Decision, TrialResult> {
  const { task } = settings;
  const world = worldOf(settings);
  const motion = atRest(rig);
  const { joints, touching, tensions } = motion;
  const hertz = brainRateOf(settings);
  const headRule = hasHeadRule(settings);
  const startX = weightedMean(rig, joints, 0);
  const startY = weightedMean(rig, joints, 1);
  const startSpread = spreadOf(joints, startX, startY);
  const sense = sensesOf(rig, settings, task === 'swim', startY, courseFor(settings));

  let frame = 0;
  const tally = beginTally(rig, startX, startY, settings);
  let headDown = false;
  let scraping = 0;
  let dazedUntil = 0;
  const totals = { carriage: 0, effort: 0, spread: 0 };
  for (const frames = trialFrames(settings); frame < frames && !headDown && !tally.inGap; frame++) {
    if ((frame * hertz) % FRAMES_PER_SECOND < hertz && frame >= dazedUntil) yield { frame, motion, sense, tally };
    watch?.(frame, motion, progressAt(tally, settings));
    stepFrame(rig, world, motion);

    const x = weightedMean(rig, joints, 0);
    const y = weightedMean(rig, joints, 1);
    let contacts = 0;
    let scrapes = 0;
    for (let joint = 0; joint < touching.length; joint++) {
      contacts += touching[joint];
      if (!rig.isFoot[joint]) scrapes += touching[joint];
    }
    if (scrapes > scraping && frame > 0 && settings.hardLanding) dazedUntil = frame + DAZE_FRAMES;
    scraping = scrapes;
    advanceTally(tally, motion, x, y, contacts, scrapes);
    headDown = headRule && tally.fell;

    totals.carriage += tally.height / startY;
    if (task !== 'swim') continue;
    for (let muscle = 0; muscle < tensions.length; muscle++)
      totals.effort += Math.abs(tensions[muscle]) / tensions.length;
    totals.spread += spreadOf(joints, x, y) / startSpread;
  }
  watch?.(frame, motion, progressAt(tally, settings));
  return resultOf(tally, totals, settings);
}

/** `totals` are sums over the trial's frames. */
export function resultOf(tally: Tally, totals: Omit<Gait, 'air'>, settings: CreatureSettings): TrialResult {
  const { frames, air, fell } = tally;
  const { carriage, effort, spread } = totals;
  const gait = { air: air / frames, carriage: carriage / frames, effort: effort / frames, spread: spread / frames };
  return {
    ending: fell && hasHeadRule(settings) ? 'head' : tally.inGap ? 'gap' : 'timeout',
    score: scoreSoFar(tally, settings),
    frames,
    gait,
    ...(hasFormula(settings) && { progress: progressAt(tally, settings), measures: measure(tally, settings) }),
  };
}

export function spreadOf(p: Float64Array, x: number, y: number): number {
  let squares = 0;
  for (let i = 0; i < p.length; i += STRIDE) squares += (p[i] - x) * (p[i] - x) + (p[i + 1] - y) * (p[i + 1] - y);
  return Math.sqrt(squares);
}
