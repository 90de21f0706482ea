/** What a trial costs: against Rapier, and as the body grows. */

import type { Genome } from '../../src/core/neural/genome';
import { defaults } from '../../src/core/settings';
import { mean } from '../../src/core/statistics';
import { breed } from '../../src/core/training/breeding';
import { runTrials } from '../../src/labs/creature/kernel/kernel';
import type { Body } from '../../src/labs/creature/model/body/body';
import { decodeBody, encodeBody } from '../../src/labs/creature/model/body/code';
import { creatureRules } from '../../src/labs/creature/model/rules';
import { type Creature, creaturesOf } from '../../src/labs/creature/model/trial';
import { creature as task } from '../../src/labs/creature/task';
import { type Contender, figure, note, sideBySide } from '../measure';
import { rapierTrial } from './rapier';

/** A generation of founders in this body, built anew and tried for all 600 steps. */
function trials(code: string, run?: (creature: Creature) => number, distances: number[] = []): Contender {
  const settings = { ...defaults(creatureRules.table), body: code, headRule: false };
  const body = decodeBody(code);
  const children = breed(task, null, { seed: 1, generation: 0, settings }).offspring.children as readonly Genome[];
  return () => {
    const creatures = creaturesOf(body, children, settings);
    const scores = run ? creatures.map(run) : runTrials(creatures, [settings])[0].map(({ score }) => score);
    distances.push(...scores.map(Math.abs));
    return children.length;
  };
}

/** A zigzag with a foot at each lower corner, and a muscle across each corner. */
function worm(size: number): Body {
  const chain = (length: number, firstId: number, firstEnd: number) =>
    Array.from({ length }, (_, index) => ({ id: firstId + index, from: firstEnd + index, to: firstEnd + index + 1 }));
  const joints = Array.from({ length: size }, (_, id) => ({
    id,
    x: 0.3 * id,
    y: 0.3 * (id % 2),
    foot: id % 2 === 0,
    head: false,
  }));
  return {
    name: 'Worm',
    joints,
    bones: chain(size - 1, size, 0),
    muscles: chain(size - 2, 2 * size, size),
    nextId: 3 * size,
  };
}

export async function physics(): Promise<void> {
  const moved = { ours: [] as number[], rapier: [] as number[] };
  const rates = await sideBySide(
    { ours: trials('biped', undefined, moved.ours), rapier: trials('biped', rapierTrial, moved.rapier) },
    9,
  );
  note(
    'One trial of the 8-joint biped, ours and in Rapier',
    `${(1000 / rates.ours).toFixed(2)} ms, ${(1000 / rates.rapier).toFixed(2)} ms`,
  );
  note(
    'Mean distance moved, to show that both bodies work',
    `${mean(moved.ours).toFixed(2)} m, ${mean(moved.rapier).toFixed(2)} m`,
  );
  figure('Trials in the time of one in Rapier', rates.ours / rates.rapier, { least: 5 });

  const worms = await sideBySide({ small: trials(encodeBody(worm(10))), large: trials(encodeBody(worm(100))) });
  figure('Cost of a part in a body of 297 parts, against one of 27', worms.small / worms.large / 11, { most: 1.2 });
}
