import fc from 'fast-check';
import { expect, test } from 'vitest';
import { genesOf } from '../../src/core/neural/vector-layout';
import { stream } from '../../src/core/rng';
import { defaults } from '../../src/core/settings';
import { runTrials } from '../../src/labs/creature/kernel/kernel';
import { LANES } from '../../src/labs/creature/kernel/layout';
import { decodeBody } from '../../src/labs/creature/model/body/code';
import { blueprintOf } from '../../src/labs/creature/model/brain';
import { rigOf } from '../../src/labs/creature/model/physics/rig';
import { levelAt } from '../../src/labs/creature/model/terrain/course';
import { courseFor } from '../../src/labs/creature/model/terrain/courses';
import { creaturesOf, runTrial } from '../../src/labs/creature/model/trial';
import { creature } from '../../src/labs/creature/task';
import { anySettings } from '../support/arbitraries';
import { anyBody, randomBody } from '../support/bodies';
import { train } from '../support/training';

const DEFAULTS = defaults(creature.table);

/** Vectors with large genes, which thrash about and reshape a body far. */
function randomCreatures(body, settings, count: number, size = 3) {
  const rng = stream(body.nextId, count);
  const genes = genesOf(blueprintOf(body, settings));
  const genomes = Array.from({ length: count }, () =>
    Float64Array.from({ length: genes }, () => size * (2 * rng() - 1)),
  );
  return creaturesOf(body, genomes, settings);
}

function expectSame(creatures, ...trials) {
  const expected = trials.map((settings) => creatures.map((each) => runTrial(each, settings)));
  expect(runTrials(creatures, trials)).toEqual(expected);
  return expected.flat();
}

test('the kernel gives the bits of the readable trial, on any body under any settings', () => {
  const bodies = fc.oneof(anyBody(12), anyBody(6, { reach: 0.01, muscles: 8 }));
  fc.assert(
    fc.property(bodies, anySettings(creature.table, 2), fc.integer({ min: 1, max: 3 }), (body, any, count) => {
      const settings = { ...any, trialSeconds: Math.min(any.trialSeconds, 5) };
      expectSame(randomCreatures(body, settings, count), settings);
    }),
    { seed: 1, numRuns: 50, endOnFailure: true },
  );
});

test('so it does for the largest bodies', () => {
  const settings = { ...DEFAULTS, headRule: false, fitness: 'energy' };
  expectSame(randomCreatures(randomBody(1, 100, { braces: 1, muscles: 2 }), settings, 1), settings);
});

test('and for a muscle whose ends begin at one point', () => {
  const corners = [
    [0, 0],
    [1, 1],
    [1, 0],
    [0, 1],
  ];
  const joints = corners.map(([x, y], id) => ({ id, x, y, foot: y === 0, head: false }));
  const link = (id: number, from: number, to: number) => ({ id, from, to });
  const bones = [link(4, 0, 1), link(5, 2, 3), link(6, 0, 2)];
  const body = { name: 'Cross', joints, bones, muscles: [link(7, 4, 5), link(8, 4, 6)], nextId: 9 };
  const settings = { ...DEFAULTS, fitness: 'energy' };
  expectSame(randomCreatures(body, settings, 2), settings);
});

test('and for grown graphs, as lanes are refilled and emptied', async () => {
  const set = { body: 'biped', population: 2 * LANES + 5, addNeuron: 0.5, tiltSense: true, speedSense: true };
  const settings = { ...DEFAULTS, ...set, fitness: 'distance - energy' };
  const { genomes } = (await train(creature, 4, { set })).run.state.population;
  const results = expectSame(creaturesOf(decodeBody('biped'), genomes, settings), settings);
  expect(new Set(results.map(({ frames }) => frames)).size).toBeGreaterThan(5);
});

test('and for shapes of one body whose hinges differ', () => {
  const settings = { ...DEFAULTS, body: 'swimmer', task: 'swim', reshape: true };
  const creatures = randomCreatures(decodeBody('swimmer'), settings, 12, 6);
  expect(new Set(creatures.map(({ rig }) => rig.hingeNames.join())).size).toBeGreaterThan(5);
  expectSame(creatures, settings);
});

test.each(['hills', 'stairs', 'hurdles', 'gaps', 'mixed'])('and on %s, with courses side by side', (terrain) => {
  const settings = { ...DEFAULTS, terrain, roughness: 1, groundSense: true, headRule: false, fitness: 'hops' };
  const courses = [1, 2].map((terrainSeed) => ({ ...settings, terrainSeed, trialSeconds: 5 }));
  for (const seed of [1, 2]) {
    // Dropped on the course, as a random brain would never walk that far.
    const creatures = randomCreatures(randomBody(seed, 7), settings, 4).map((each, place) => {
      const joints = each.rig.body.joints.map((joint) => ({ ...joint, x: joint.x + 3 + 2 * place }));
      const top = Math.max(...courses.flatMap((one) => joints.map(({ x }) => levelAt(courseFor(one), x))));
      return {
        ...each,
        rig: rigOf({ ...each.rig.body, joints: joints.map((one) => ({ ...one, y: one.y + top + 0.2 })) }),
      };
    });
    expectSame(creatures, ...courses);
  }
});
