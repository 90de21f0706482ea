import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hiddenOf } from '../../src/core/neural/graph';
import { defaults, parseSetting } from '../../src/core/settings';
import { mean, sum } from '../../src/core/statistics';
import { trialsOf } from '../../src/core/training/champion';
import { advanceRun } from '../../src/core/training/loop';
import { turnOf } from '../../src/core/training/run';
import { boneLengths } from '../../src/labs/creature/model/body/body';
import { decodeBody, encodeBody } from '../../src/labs/creature/model/body/code';
import { STARTERS } from '../../src/labs/creature/model/body/starters';
import { partOfNode } from '../../src/labs/creature/model/brain';
import { JOINT_RADIUS } from '../../src/labs/creature/model/physics/constants';
import { record } from '../../src/labs/creature/model/recording';
import { shapeTraits } from '../../src/labs/creature/model/reshape';
import { creatureOf } from '../../src/labs/creature/model/trial';
import { creature } from '../../src/labs/creature/task';
import { anyBody } from '../support/bodies';
import { inPlacePool, train } from '../support/training';

const usual = defaults(creature.table);
const { run, steps } = await train(creature, 24, { set: { body: 'biped', stagnationLimit: 2 } });
const next = (key, value) =>
  advanceRun(creature, inPlacePool(), { ...run, recipe: { ...run.recipe, changes: [{ generation: 24, key, value }] } });
/** A population's columns, as an object for each place. */
const members = ({ genomes, ids, scores, cells }) =>
  genomes.map((genome, place) => ({ genome, id: ids[place], score: scores[place], cell: cells[place] }));
const replay = (set, genome = run.champion.genome, body = STARTERS.biped) =>
  record(creatureOf(body, genome, { ...usual, ...set }), { ...usual, ...set });

test('founders have no hidden neuron, and neurons arise later', () => {
  const neurons = ({ state }) => sum(members(state.population).map(({ genome }) => hiddenOf(genome).length));
  expect(neurons(steps[0].run)).toBe(0);
  expect(steps.some((step) => neurons(step.run) > 0)).toBe(true);
});

test('there are about five species, which add up to the population, and the champion outlives every kick', () => {
  expect(Math.abs(mean(run.rows.map((row) => row.species)) - 5)).toBeLessThan(1.5);
  expect(run.rows.some((row) => row.boosted)).toBe(true);
  for (const [generation, { row, run: after }] of steps.entries()) {
    expect(sum(row.lineages.map(([, , size]) => size))).toBe(24);
    if (generation > 0)
      expect(members(after.state.population)[0].genome).toEqual(steps[generation - 1].run.champion.genome);
  }
});

test('the replay of the champion and of each ghost ends with exactly the evaluated score', () => {
  const { recording, ghosts } = creature.scene(run.champion, run.state, turnOf(run, 23));
  const scores = [recording, ...ghosts].map((film) => film.scores[film.frames]);
  expect(scores.toSorted()).toEqual(
    members(run.state.population)
      .map(({ score }) => score)
      .toSorted(),
  );
});

test('each cell of the grid holds the top scorer that ever fell in it', () => {
  const seen = steps.flatMap((step) => members(step.run.state.population));
  const cells = [...new Set(seen.map(({ cell }) => cell))].sort((a, b) => a - b);
  const tops = cells.map((cell) => Math.max(...seen.filter((one) => one.cell === cell).map(({ score }) => score)));
  expect(members(run.state.grid).map(({ score }) => score)).toEqual(tops);
  expect(run.rows.at(-1).coverage).toBe(cells.length / 64);
});

test('breeding from a cell fills one generation with that gait and its children', async () => {
  const [parent] = members(run.state.grid);
  const { population, best } = (await next('breedFrom', `${parent.cell}-1`)).run.state;
  expect(members(population)[0]).toEqual(parent);
  for (const genome of population.genomes) {
    expect(genome.wires).toEqual(
      expect.arrayContaining(parent.genome.wires.map(({ from, to }) => expect.objectContaining({ from, to }))),
    );
  }
  expect(best.score).toBeGreaterThanOrEqual(run.champion.score);
});

test('after an edit, half keep every connection whose ends still exist, and half start fresh', async () => {
  const [gone, ...muscles] = STARTERS.biped.muscles;
  const { state } = (await next('body', encodeBody({ ...STARTERS.biped, muscles }))).run;
  const kept = run.champion.genome.wires.filter(({ to }) => partOfNode(to)?.id !== gone.id);
  expect(kept.length).toBeLessThan(run.champion.genome.wires.length);
  expect(members(state.population)[0].genome.wires).toEqual(kept);
  expect(
    members(state.population).filter(({ id }) => members(run.state.population).some((old) => old.id === id)),
  ).toHaveLength(12);
  expect(members(state.grid).every(({ id }) => members(state.population).some((member) => member.id === id))).toBe(
    true,
  );
});

test('a new name is no edit', async () => {
  const renamed = (await next('body', encodeBody({ ...STARTERS.biped, name: 'Tilly' }))).run.state;
  expect(renamed.grid).toEqual((await next('population', 24)).run.state.grid);
});

test('a change of rule scores the survivors anew', async () => {
  const { run: after } = await next('strength', 100);
  expect(members(after.state.population)[0].score).toBe(trialsOf(creature, run.champion, turnOf(after, 24))[0].score);
  expect(members(after.state.population)[0].score).not.toBe(run.champion.score);
});

test('the head rule stops a run at the first touch and keeps its distance, and stops no jump', () => {
  const { genome } = steps
    .flatMap((step) => members(step.run.state.population))
    .find(({ genome }) => replay({}, genome).ending === 'head');
  const [stopped, free] = [replay({}, genome), replay({ headRule: false }, genome)];
  const firstTouch = free.touching.filter((_, index) => index % 8 === 0).indexOf(1);
  expect([stopped.frames, stopped.score, free.frames]).toEqual([firstTouch, free.scores[firstTouch], 600]);
  expect(replay({ task: 'jump' }, genome).frames).toBe(600);
});

test.each([
  [{}, 20],
  [{ brainHz: 25 }, 25],
  [{ slowBrain: false }, 60],
])('with %o the brain acts %i times a second', (set, rate) => {
  const { nodes, network } = replay({ ...set, headRule: false, hardLanding: false });
  const clock = nodes.filter((_, index) => index % network.nodes.length === 0);
  expect(clock.filter((value, frame) => frame < 600 && value !== clock[frame - 1]).length).toBe(10 * rate);
});

test('a landing on a joint that is no foot freezes the brain for half a second', () => {
  const knees = { ...STARTERS.biped, joints: STARTERS.biped.joints.map((joint) => ({ ...joint, foot: false })) };
  const { nodes, network, touching } = replay({ headRule: false }, run.champion.genome, knees);
  const contacts = (frame) => sum(touching.subarray(8 * frame, 8 * frame + 8));
  const landing = Array.from({ length: 600 }).findIndex(
    (_, frame) => frame > 1 && contacts(frame) > contacts(frame - 1),
  );
  const clock = nodes.filter((_, index) => index % network.nodes.length === 0);
  expect(landing).toBeGreaterThan(0);
  expect(new Set(clock.subarray(landing - 1, landing + 29)).size).toBe(1);
});

test('a body that only stands scores no hop', () => {
  expect(replay({ task: 'jump' }, { wires: [], traits: {} }, STARTERS.quadruped).score).toBe(0);
});

test('reshaping keeps the total length of bone unless it is unlocked, and stands the body on the floor', () => {
  fc.assert(
    fc.property(anyBody(10), fc.infiniteStream(fc.double({ min: -0.5, max: 0.5, noNaN: true })), (body, numbers) => {
      const traits = Object.fromEntries(shapeTraits(body).map(({ key }) => [key, numbers.next().value]));
      const shaped = creatureOf(body, { wires: [], traits }, { ...usual, reshape: true }).rig.body;
      expect(sum(boneLengths(shaped))).toBeCloseTo(sum(boneLengths(body)), 9);
      expect(Math.min(...shaped.joints.map(({ y }) => y))).toBeCloseTo(JOINT_RADIUS, 12);
    }),
    { seed: 1 },
  );
  const traits = { x1: 0.4 };
  const grown = creatureOf(STARTERS.swimmer, { wires: [], traits }, { ...usual, reshape: true, lockLength: false }).rig
    .body;
  expect(sum(boneLengths(grown))).toBeGreaterThan(sum(boneLengths(STARTERS.swimmer)) + 0.5);
});

test('a body survives its code, and a starter is spelled by name', () => {
  fc.assert(
    fc.property(anyBody(30), fc.string({ unit: 'grapheme', maxLength: 8 }), (drawn, name) => {
      const body = { ...drawn, name: name.trim() };
      expect(decodeBody(parseSetting(creature.table, 'body', encodeBody(body)))).toEqual(body);
    }),
    { seed: 1, numRuns: 30 },
  );
  expect(Object.values(STARTERS).map(encodeBody)).toEqual(Object.keys(STARTERS));
});

test.each([
  ['centaur', /one of quadruped, biped/],
  ['1.0.0_2.x~~~3~', /damaged at "2.x"/],
  ['1.0.0_2.900.0_3.0.900_4.5.5~5.1.2_6.1.3~7.5.6~8~', /2 pieces: no bone joins the joint at \(0.005, 0.005\) to/],
  ['1.0.0_2.900.0~3.1.2~~4~', /at least one muscle/],
  ['1.0.0_2.10.0~3.1.2~~4~', /The \w+ at \(0, 0\) is shorter than 5 cm/],
  ['1.0.0_1.900.0~3.1.2~~4~', /Two parts have the id 1/],
  ['1.0.0_2.900.0~3.1.9~~4~', /no such joint/],
])('the body %s is refused', (code, cause) => {
  expect(() => decodeBody(code)).toThrow(cause);
});
