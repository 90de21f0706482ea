/** What creatures learn, on seeds 1 to 8. The lab was tuned on others. */

import { defaults, type Settings } from '../../src/core/settings';
import { mean, median } from '../../src/core/statistics';
import { without } from '../../src/core/training/champion';
import type { Champion } from '../../src/core/training/individual';
import { advanceRun } from '../../src/core/training/loop';
import type { Pool } from '../../src/core/training/pool';
import { newRun, type Run, turnOf } from '../../src/core/training/run';
import { type Body, bodyLength } from '../../src/labs/creature/model/body/body';
import { encodeBody } from '../../src/labs/creature/model/body/code';
import { STARTERS } from '../../src/labs/creature/model/body/starters';
import { CLOCK, nodeOf } from '../../src/labs/creature/model/brain';
import type { Recording } from '../../src/labs/creature/model/recording';
import { trialFrames } from '../../src/labs/creature/model/trial';
import type { CreatureTypes } from '../../src/labs/creature/model/types';
import { creature } from '../../src/labs/creature/task';
import { withPool } from '../../src/workers/node-pool';
import { figure, note } from '../measure';

type Runs = readonly Run<CreatureTypes>[];

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const AFTER_EDIT = 20;

function begin(set: Settings = {}): Runs {
  return SEEDS.map((seed) => newRun({ seed, settings: { ...defaults(creature.table), ...set }, changes: [] }));
}

function upTo(pool: Pool, runs: Runs, generations: number): Promise<Runs> {
  return Promise.all(
    runs.map(async (from) => {
      let run = from;
      while (run.generations < generations) run = (await advanceRun(creature, pool, run)).run;
      return run;
    }),
  );
}

const championOf = (run: Runs[0]): Champion => run.champion as Champion;
const scoresOf = (runs: Runs): number[] => runs.map((run) => championOf(run).score);
const cellsOf = (runs: Runs): number => median(runs.map((run) => run.state?.grid?.cells.length ?? 0));
const replayOf = (run: Runs[0]): Recording =>
  creature.scene(championOf(run), null, turnOf<CreatureTypes>(run, 0)).recording;

function spread(what: string, values: number[], unit: string, digits = 1): void {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((value) =>
    value.toFixed(digits),
  );
  note(what, `${middle} ${unit} (${least} to ${most})`);
}

/** The percentage of a whole trial in which this holds of the joint. Time after a trial is stopped counts against it. */
function percentOf(recording: Recording, holds: (joint: number, at: number) => boolean): number {
  const { joints } = recording.body;
  const frames = Array.from({ length: recording.frames }, (_, frame) => (frame + 1) * joints.length);
  return (
    (100 * frames.filter((first) => joints.some((_, joint) => holds(joint, first + joint))).length) /
    trialFrames(defaults(creature.table))
  );
}

function kneeling(runs: Runs): number[] {
  return runs.map(replayOf).map((r) => percentOf(r, (joint, at) => !r.body.joints[joint].foot && r.touching[at] === 1));
}

function withTail(body: Body): Body {
  const hip = body.joints.reduce((rear, joint) => (joint.y > 0.5 && joint.x < rear.x ? joint : rear));
  const spine = body.bones.find(({ from }) => from === hip.id)?.id as number;
  const id = body.nextId;
  return {
    name: 'With a tail',
    joints: [...body.joints, { id, x: hip.x - 0.4, y: hip.y + 0.3, foot: false, head: false }],
    bones: [...body.bones, { id: id + 1, from: hip.id, to: id }],
    muscles: [...body.muscles, { id: id + 2, from: spine, to: id + 1 }],
    nextId: id + 3,
  };
}

export function running(): Promise<void> {
  return withPool('creature', undefined, async (pool) => {
    const at25 = await upTo(pool, begin(), 25);
    figure('Cells filled after 25 generations, NEAT', cellsOf(at25), { least: 32 });
    const elites = await upTo(pool, begin({ optimizer: 'map-elites' }), 25);
    figure('The same, MAP-Elites', cellsOf(elites), { least: cellsOf(at25) + 0.5 });

    const at80 = await upTo(pool, at25, 80);
    const body = encodeBody(withTail(STARTERS.quadruped));
    const edited = at80.map((run) => ({
      ...run,
      recipe: { ...run.recipe, changes: [{ generation: 80, key: 'body', value: body }] },
    }));
    const kept = scoresOf(await upTo(pool, edited, 80 + AFTER_EDIT));
    const fresh = scoresOf(await upTo(pool, begin({ body }), AFTER_EDIT));
    spread(`A tail added after 80 generations, ${AFTER_EDIT} later, brain kept`, kept, 'm');
    spread(`The same body, ${AFTER_EDIT} generations from noise`, fresh, 'm');
    figure('Seeds of 8 on which keeping wins', kept.filter((score, index) => score > fresh[index]).length, {
      least: 6,
    });

    spread('Quadruped after 80 generations', scoresOf(at80), 'm');
    const at200 = await upTo(pool, at80, 200);
    spread('Quadruped after 200 generations', scoresOf(at200), 'm');
    figure('In body lengths', median(scoresOf(at200)) / bodyLength(STARTERS.quadruped), { least: 10 });
    spread('Time with a joint that is no foot on the floor', kneeling(at200), '%');

    const touches = STARTERS.quadruped.joints.map(({ id }) => nodeOf('touch', id));
    for (const [name, nodes] of [
      ['the clock', [CLOCK]],
      ['every ground sense', touches],
    ] as const) {
      const shares = at200.map(
        (run) => without(creature, championOf(run), nodes.map(String), turnOf(run, 0)).score / championOf(run).score,
      );
      const count = (holds: (share: number) => boolean): number => shares.filter(holds).length;
      note(
        `Without ${name}: keep over 90%; keep under 25%`,
        `${count((share) => share > 0.9)}; ${count((share) => share < 0.25)} of 8`,
      );
    }
  });
}

export function options(): Promise<void> {
  return withPool('creature', undefined, async (pool) => {
    for (const key of [null, 'tiltSense', 'speedSense', 'clockToAll']) {
      spread(
        `Quadruped after 80 generations, ${key ?? 'defaults'}`,
        scoresOf(await upTo(pool, begin(key ? { [key]: true } : {}), 80)),
        'm',
      );
    }
  });
}

export function otherBodies(): Promise<void> {
  return withPool('creature', undefined, async (pool) => {
    for (const headRule of [true, false]) {
      const runs = await upTo(pool, begin({ body: 'biped', headRule }), 100);
      const upright = runs
        .map(replayOf)
        .map((r) =>
          percentOf(r, (joint, at) => r.body.joints[joint].head && r.poses[2 * at + 1] > r.body.joints[joint].y / 2),
        );
      spread(`Biped after 100 generations, head rule ${headRule ? 'on' : 'off'}`, scoresOf(runs), 'm');
      spread(`Time with its head above half its drawn height (mean ${mean(upright).toFixed(0)}%)`, upright, '%', 0);
      spread('Time with a joint that is no foot on the floor', kneeling(runs), '%');
    }
    for (const reshape of [false, true]) {
      const scores = scoresOf(await upTo(pool, begin({ body: 'swimmer', task: 'swim', reshape }), 100));
      spread(`Swimmer after 100 generations, reshaping ${reshape ? 'on' : 'off'}`, scores, 'm');
      figure('In body lengths', median(scores) / bodyLength(STARTERS.swimmer), { least: 2 });
    }
    spread(
      'Hopper after 100 generations, hops added up',
      scoresOf(await upTo(pool, begin({ body: 'hopper', task: 'jump' }), 100)),
      'm',
    );
  });
}
