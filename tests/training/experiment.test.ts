import { expect, test } from 'vitest';
import { seedsFrom, specsOf } from '../../src/core/experiment/plan';
import { carryOut } from '../../src/core/experiment/result';
import { hashRun } from '../../src/core/format/hash';
import { MAX_SEED } from '../../src/core/recipe';
import { defaults } from '../../src/core/settings';
import { EVOLVING_LABS, loadTask } from '../support/labs';
import { train } from '../support/training';

async function runOf(lab, set, length, more = {}) {
  const task = await loadTask(lab);
  const variant = { name: 'one', settings: { ...defaults(task.table), ...set } };
  return carryOut(task, { lab, variant, seed: 1, length, ...more });
}

test('a plan goes seed by seed through its variants, and seeds wrap round', () => {
  const variants = ['a', 'b'].map((name) => ({ name, settings: {} }));
  const specs = specsOf({ lab: 'creature', variants, seeds: seedsFrom(MAX_SEED, 2), length: { generations: 1 } });
  expect(specs.map(({ variant, seed }) => variant.name + seed)).toEqual([`a${MAX_SEED}`, `b${MAX_SEED}`, 'a0', 'b0']);
});

test.each(EVOLVING_LABS)('a run of %s is the run that training gives, and its curve ends at its best', async (lab) => {
  const set = { population: 10 };
  const first = await runOf(lab, set, { generations: 3 });
  expect(first.hash).toBe(hashRun(await loadTask(lab), (await train(await loadTask(lab), 3, { set })).run));
  expect((await runOf(lab, set, { generations: 3 }, { seed: 2 })).hash).not.toBe(first.hash);
  expect(first.curve.map(({ cost }) => cost)).toEqual([10, 20, 30]);
  expect(first.best).toBe(first.summary.best);
  expect(JSON.parse(JSON.stringify(first))).toEqual(first);
  expect(await runOf(lab, set, { budget: 39 })).toEqual({ ...first, allowed: 39 });
  expect(await runOf(lab, set, { budget: 5 })).toMatchObject({ cost: 10, allowed: 10 });
});

test('on fresh levels, the cost is the attempts that the jobs make, with screening and validation', async () => {
  const platformer = await loadTask('platformer');
  const set = { population: 6, levelsPerGeneration: 3, screenedLevels: 7, validationLevels: 60 };
  let attempts = 0;
  const counting = {
    evaluate(genomes, ...rest) {
      attempts += 3 * genomes.length;
      return platformer.evaluate(genomes, ...rest);
    },
    tryOn(...all) {
      const trials = platformer.tryOn(...all);
      attempts += trials.length;
      return trials;
    },
  };
  const variant = { name: 'fresh', settings: { ...defaults(platformer.table), ...set } };
  const spec = { lab: 'platformer', variant, seed: 1, length: { generations: 4 } };
  const { curve } = await carryOut({ ...platformer, ...counting }, spec);
  expect(curve.map(({ cost }) => cost)).toEqual([18, 103, 128, 213]);
  // Generation 0 has no validation of its own. The one that puts it on the curve teaches the run nothing, so it is free.
  expect(attempts).toBe(213 + 60);
});

test('a platformer run succeeds from its first finish, and can be tested on unseen levels', async () => {
  const { curve, summary, unseen } = await runOf('platformer', {}, { generations: 40 }, { unseen: 50 });
  expect(summary.firstFinish).toBeGreaterThan(0);
  expect(curve.findIndex(({ succeeded }) => succeeded)).toBe(summary.firstFinish);
  expect(unseen).toBeGreaterThanOrEqual(0);
  expect(unseen).toBeLessThan(0.8);
});

test('a creature run succeeds from 8 body lengths', async () => {
  const creature = await loadTask('creature');
  const { bodyLength } = (await runOf('creature', { population: 2 }, { generations: 1 })).summary;
  const passes = (lengths) => creature.metric.solves({ best: lengths * bodyLength }, defaults(creature.table));
  expect([7.99, 8].map(passes)).toEqual([false, true]);
});
