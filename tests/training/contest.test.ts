import { expect, test } from 'vitest';
import { compare } from '../../src/core/experiment/compare';
import { contestOf, judgeContest } from '../../src/core/experiment/contest';
import { variantRows } from '../../src/core/experiment/rows';
import { defaults } from '../../src/core/settings';
import { creatureExperiments } from '../../src/labs/creature/experiments';
import { platformerExperiments } from '../../src/labs/platformer/experiments';
import { lineOf } from '../../src/ui/experiment/looks';

/** Each variant's best score, by seed. */
function standings(scores: Record<string, (seed: number) => number>, seeds = 12) {
  const results = Object.entries(scores).flatMap(([variant, scoreOf]) =>
    Array.from({ length: seeds }, (_, seed) => {
      const end = { generation: 0, cost: 1, best: scoreOf(seed), succeeded: false };
      return { variant, seed, curve: [end], ...end, allowed: 1, scale: '' };
    }),
  );
  return compare(Object.keys(scores), results, 'best', 'leader');
}

test.each([platformerExperiments, creatureExperiments])('$rules.lab: every optimiser meets the open task', (lab) => {
  const present = { ...defaults(lab.rules.table), population: 30 };
  const { variants, budget, seeds } = contestOf(lab, present);
  const offered = Object.keys(lab.rules.table.rows.optimizer.options);
  expect(variants.map(({ settings }) => settings)).toEqual(offered.map((optimizer) => ({ ...present, optimizer })));
  expect(budget).toBe(30 * lab.contest.generations);
  const scores = Object.fromEntries(variants.map(({ name }, place) => [name, () => place]));
  expect(standings(scores, seeds).seedsNeeded).toBeLessThan(seeds);
  expect(new Set(variants.map((_, place) => lineOf('', place).colour)).size).toBe(variants.length);
});

test('an optimiser that the settings rule out is left out, and named', () => {
  const present = { ...defaults(platformerExperiments.rules.table), optimizer: 'cma', population: 4 };
  const { variants, setUp } = contestOf(platformerExperiments, present);
  expect(variants.map(({ settings }) => settings.optimizer)).not.toContain('ga');
  expect(setUp).toContain('rule out: Genetic algorithm');
});

test('the leader wins only when it is clear of every other, with the risk shared by all pairs', () => {
  const field = { a: (seed) => seed, b: (seed) => seed + 9, c: (seed) => seed + 1, d: () => 0 };
  const clear = standings(field);
  expect(clear.confidence).toBeCloseTo(1 - 0.05 / 6, 12);
  expect(variantRows(clear).map(({ difference }) => difference)).toEqual([-9, '', -8, -14.5]);
  expect(judgeContest('b', clear)).toEqual({ answer: 'b wins', remark: expect.stringContaining('bear out') });
  expect(judgeContest('a', clear).remark).toContain('go against');

  const close = standings({ ...field, c: (seed) => seed + (seed % 2 ? 10 : 7) });
  expect(judgeContest('c', close)).toEqual({
    answer: 'Too close to call',
    remark: expect.stringMatching(/“b” has the highest mean, but cannot be told from “c”\. That neither/),
  });
  expect(judgeContest('a', close).remark).toContain('go against');
  expect(judgeContest('b', standings(field, 5)).answer).toBe('No answer');
});
