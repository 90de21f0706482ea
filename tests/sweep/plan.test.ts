import { expect, test } from 'vitest';
import { specOfJob } from '../../src/cli/queue/jobs';
import { parsePlan } from '../../src/cli/sweep/plan-file';
import { keyedSpecs } from '../../src/cli/sweep/records';
import { recipeOf } from '../../src/core/format/sweep';
import { InputError } from '../../src/core/input-error';
import { LABS } from '../../src/labs/labs';
import { PLAN } from './sweeps';

const read = (changes: object) => parsePlan(LABS, JSON.stringify({ ...PLAN, ...changes }));
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

test('vary is a product, over the preset and set', async () => {
  const plan = await read({ preset: 'generalist', seeds: [7, 0], vary: { elites: [1, 2], alpha: ['0,5', 0] } });
  expect(plan.seeds).toEqual([7, 0]);
  expect(plan.variants.map(({ name }) => name)).toEqual([
    'elites=1 alpha=0.5',
    'elites=1 alpha=0',
    'elites=2 alpha=0.5',
    'elites=2 alpha=0',
  ]);
  expect(plan.variants[2].settings).toMatchObject({ elites: 2, alpha: 0.5, population: 12 });
  expect(plan.variants[2].settings.levelsPerGeneration).toBeGreaterThan(0);
});

test('a plan with nothing to vary has one variant, and a count of seeds starts at 1', async () => {
  const plan = await parsePlan(LABS, '{"lab": "creature", "budget": 500, "seeds": 3}');
  expect(plan).toMatchObject({ seeds: [1, 2, 3], length: { budget: 500 }, variants: [{ name: 'base' }] });
});

test.each([
  [{ generation: 5 }, /no key "generation"/],
  [{ lab: 'chess' }, /no lab "chess"/],
  [{ lab: undefined }, /lab is missing/],
  [{ seeds: undefined }, /seeds is missing/],
  [{ generations: undefined }, /Give generations, or budget/],
  [{ generations: 0 }, /generations must be a whole number from 1/],
  [{ generations: null }, /generations must be .* not "null"/],
  [{ budget: 100 }, /not both/],
  [{ seeds: 2.5 }, /seeds.* not "2.5"/],
  [{ seeds: 1e12 }, /seeds.* to 20000/],
  [{ seeds: [] }, /seeds is an empty list/],
  [{ seeds: [1, -1] }, /seeds\[1\]/],
  [{ seeds: [4, 4] }, /seeds has "4" twice/],
  [{ seeds: 10_001 }, /at most 20,000 runs, not 20,002/],
  [{ preset: 'fast' }, /no preset "fast"/],
  [{ set: [] }, /set must be an object/],
  [{ set: { constructor: 1 } }, /no setting "constructor"/],
  [{ set: { elites: [1, 2] } }, /Lists go in vary/],
  [{ set: { mutationRate: 0.1 } }, /mutationRate is both set and varied/],
  [{ vary: { mutationRat: [0.1] } }, /no setting "mutationRat"/],
  [{ vary: { mutationRate: 0.1 } }, /list of values for "mutationRate"/],
  [{ vary: { mutationRate: [] } }, /vary.mutationRate is an empty list/],
  [{ vary: { mutationRate: [0.1, 7] } }, /mutationRate must be a number from 0 to 1, not "7"/],
  [{ vary: { mutationRate: [0.1, '0.10'] } }, /"0.1" twice/],
  [{ vary: { elites: [1, 13] } }, /In the variant elites=13/],
  [{ vary: { levelSeed: upTo(200), stagnationLimit: upTo(200) } }, /at most 200 variants, not 40,000/],
  [{ lab: 'creature', set: { body: 'biped' }, vary: { preset: ['biped', 'quadruped'] } }, /have the same settings/],
  [{ lab: 'creature', vary: { task: ['run', 'swim'] }, unseen: 10 }, /no unseen courses/],
])('a plan with %j is refused', async (changes, words) => {
  await expect(read(changes)).rejects.toThrow(words);
  await expect(read(changes)).rejects.toBeInstanceOf(InputError);
});

test('a worker takes a recipe, and refuses all else', async () => {
  const [spec] = keyedSpecs(await read({}));
  const job = JSON.parse(JSON.stringify(recipeOf(spec)));
  expect(await specOfJob(LABS, job)).toMatchObject({
    seed: 1,
    length: spec.length,
    variant: { settings: job.settings },
  });
  for (const [changes, words] of [
    [{ format: 2 }, /format 2/],
    [{ rules: 99 }, /rules version 99/],
    [{ lab: '../aria' }, /no lab/],
    [{ script: 'a.js' }, /script has no place/],
    [{ seed: -1 }, /seed must be/],
    [{ generations: 1e12 }, /generations must be/],
    [{ settings: {} }, /settings.\w+ is missing/],
    [{ settings: { ...job.settings, population: 1e9 } }, /population must be/],
    [{ settings: { ...job.settings, elites: 13 } }, /elites/],
    [{ settings: { ...job.settings, path: 'a' } }, /no setting "path"/],
  ] as const) {
    await expect(specOfJob(LABS, { ...job, ...changes })).rejects.toThrow(words);
  }
  await expect(specOfJob(LABS, null)).rejects.toThrow(/not a run/);
});
