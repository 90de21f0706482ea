/** Training and testing on courses. */
import { expect, test } from 'vitest';
import { act } from '../../src/core/neural/policy';
import { defaults } from '../../src/core/settings';
import { mean } from '../../src/core/statistics';
import { trialsOf } from '../../src/core/training/champion';
import { turnOf } from '../../src/core/training/run';
import { standaloneOf } from '../../src/core/training/standalone';
import { isFinished, passMark } from '../../src/labs/creature/model/metric';
import { courseOf, seedsIn, testSeeds, trialsIn } from '../../src/labs/creature/model/terrain/courses';
import { creature } from '../../src/labs/creature/task';
import { environment } from '../../src/library/environment';
import { inPlacePool, train } from '../support/training';

const USUAL = defaults(creature.table);
const FRESH = {
  terrain: 'mixed',
  coursesPerGeneration: 2,
  validationCourses: 3,
  groundSense: true,
  trialSeconds: 3,
  population: 8,
};

const take = (seeds, count) => Array.from({ length: count }, () => seeds.next().value);

test('no seed is in two sets, and a course that the run has had is no test', () => {
  const recipe = { seed: 1, settings: { ...USUAL, ...FRESH }, changes: [] };
  const training = Array.from({ length: 200 }, (_, generation) => trialsIn({ ...recipe, generation }));
  const tests = take(testSeeds(recipe), 200);
  const all = [...training.flat().map(({ terrainSeed }) => terrainSeed), ...take(seedsIn('validation'), 200), ...tests];
  expect(new Set(all).size).toBe(800);
  const changes = [{ generation: 5, key: 'terrainSeed', value: tests[1] }];
  expect(take(testSeeds({ ...recipe, changes }), 2)).toEqual([tests[0], tests[2]]);
});

test.each(['neat', 'cma'])('%s on fresh courses is scored by the mean, and picked on validation', async (optimizer) => {
  const set = { ...FRESH, optimizer };
  const { run, hash } = await train(creature, 4, { set });
  expect((await train(creature, 4, { set, pool: inPlacePool(3) })).hash).toBe(hash);
  const turn = turnOf(run, 3);
  const { population, best } = run.state;
  const [genome] = population.genomes;
  const each = trialsIn(turn).map((settings) => creature.trials(genome, { ...turn, settings })[0].score);
  expect(population.scores[0]).toBe(mean(each));
  expect(each[0]).not.toBe(each[1]);
  expect(mean(trialsOf(creature, best, turn).map(({ score }) => score))).toBe(best.score);
  expect(creature.scene(best, run.state, turn).recording.course).toBe(courseOf(turn));

  const standalone = standaloneOf(creature, best, turn, true);
  const world = environment('creature', standalone.settings);
  let total = 0;
  for (let now = world.reset(); !now.terminated && !now.truncated; total += now.reward) {
    now = world.step(act(standalone, now.observation));
  }
  expect(total).toBeCloseTo(standalone.score, 9);
});

test('a swimmer ignores the terrain, and says so', async () => {
  const set = { body: 'swimmer', task: 'swim', population: 4, trialSeconds: 2 };
  const rough = { ...set, terrain: 'stairs', coursesPerGeneration: 3 };
  const [plain, given] = [await train(creature, 2, { set }), await train(creature, 2, { set: rough })];
  expect(given.run.rows).toEqual(plain.run.rows);
  expect(creature.table.idle({ ...USUAL, ...rough }).terrain).toMatch(/never touches/);
});

test('standing still finishes no course, and scores on other ground or for longer do not compare', () => {
  const settings = { ...USUAL, terrain: 'hills' };
  const far = passMark(settings);
  const finished = (ending, score) => isFinished({ ending, score, frames: 600 }, settings);
  expect([finished('timeout', 0), finished('gap', far), finished('timeout', far)]).toEqual([false, false, true]);
  const others = [
    {},
    { terrain: 'flat' },
    { terrainSeed: 2 },
    { roughness: 1 },
    { trialSeconds: 5 },
    { coursesPerGeneration: 1 },
  ];
  for (const name of [creature.metric.scale, creature.scoringOf]) {
    expect(new Set(others.map((other) => name({ ...settings, ...other }))).size).toBe(others.length);
  }
});
