import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileFormula, MAX_LENGTH, readFormula, termsOf } from '../../src/core/formula/formula';
import { InputError } from '../../src/core/input-error';

const NAMES = ['progress', 'distance', 'jumps', 'goal'];
const VALUES = [10.5, 10, 3, 0];
const score = (source, values = VALUES) => compileFormula(source, NAMES)(values);

test.each([
  ['distance - 2 * jumps', 4],
  ['(distance - 2) * jumps', 24],
  ['distance - jumps - 1', 6],
  ['distance / 2 / 5', 1],
  ['-jumps * -2 + +1', 7],
  ['goal ? 100 : jumps > 2 ? .5 : 1e1', 0.5],
  ['goal?.5:1', 1],
  ['(jumps <= 3) + (jumps >= 4) + (jumps == 3) + (jumps != 3) + (jumps < 3)', 2],
  ['(distance && jumps) + (goal || jumps) + !goal + (goal && jumps)', 3],
  ['min(distance, jumps, 7) + max(1,5) + abs(-2) + sqrt(9)', 13],
  ['distance / goal + sqrt(-jumps) + 0 / 0', 0],
  ['-goal', 0],
  ['1e15 * 1e15 * 1e15', 1e15],
  ['-1 / 1e-320', -1e15],
])('%s is %d', (source, value) => {
  expect(score(source)).toBe(value);
});

test('one formula has one spelling, however it was typed or pasted', () => {
  for (const typed of ['distance-2*jumps', ' distance\u00a0− 2 ×\tjumps\u200b\n', 'distance – 2·jumps']) {
    expect(readFormula(typed, NAMES)).toBe('distance - 2 * jumps');
  }
  expect(readFormula('min( - jumps,1 )≥2?1:0', NAMES)).toBe('min(-jumps, 1) >= 2 ? 1 : 0');
});

test.each([
  ['distanse', 1, 'distanse: did you mean distance?'],
  ['2 * Jumps', 5, 'Jumps: did you mean jumps?'],
  ['1 + sqr(4)', 5, 'did you mean sqrt?'],
  ['constructor', 1, 'the measures are progress, distance, jumps, goal'],
  ['distance.length', 9, '"." is none of the signs'],
  ['distance["a"]', 9, 'none of the signs'],
  ['jumps ^ 2', 7, 'none of the signs'],
  ['jumps ** 2', 8, 'A value is missing'],
  ['0,5 * jumps', 2, 'decimals with a point'],
  ['min(distance, 0,5)', 16, 'decimals with a point'],
  ['min(0,5, distance)', 6, 'decimals with a point'],
  ['distance jumps', 10, '%2B'],
  ['2jumps', 2, 'A sign such as'],
  ['distance -', 11, 'A value is missing'],
  ['', 1, 'A value is missing'],
  ['2 * (jumps', 5, 'never closed'],
  ['jumps)', 6, 'never opened'],
  ['goal ? 1', 6, 'has no :'],
  ['goal : 1', 6, 'has no ?'],
  ['min(1)', 4, 'two or more'],
  ['abs(1, 2)', 6, 'Only min and max'],
  ['sqrt jumps', 6, 'needs brackets'],
  ['1 < jumps < 5', 11, 'Join two comparisons'],
  ['1e999', 1, 'at most 1e15'],
  [`${'('.repeat(17)}1${')'.repeat(17)}`, 17, 'at most 16 deep'],
])('%s is refused at character %d', (source, place, words) => {
  expect(() => readFormula(source, NAMES)).toThrow(`at character ${place}. `);
  expect(() => readFormula(source, NAMES)).toThrow(words);
});

test('the length is limited, as typed and as spelled', () => {
  for (const source of ['1'.repeat(1e6), `${'1+'.repeat(100)}1`]) {
    expect(() => readFormula(source, NAMES)).toThrow(`at most ${MAX_LENGTH} characters`);
  }
  expect(score(`${'-'.repeat(MAX_LENGTH - 1)}1`)).toBe(-1);
});

test('terms are split at the outer signs only', () => {
  expect(termsOf('-distance+2*(jumps-1)- -goal', NAMES)).toEqual(['-distance', '+ 2 * (jumps - 1)', '- -goal']);
  expect(termsOf('goal ? 1 : distance - jumps', NAMES)).toEqual(['goal ? 1 : distance - jumps']);
});

test('any text is refused as bad input, or gives a finite number that its terms add up to', () => {
  const value = fc.constantFrom(...NAMES, '0', '2', '.5', '1e-320', '(jumps)', 'sqrt(-1)', 'min(goal', 'goal)');
  const sign = fc.constantFrom(...'+ - * / + - * < == && || ? : , *- +( . ; ['.split(' '), ' ', '');
  const text = fc
    .tuple(value, fc.array(fc.tuple(sign, value), { maxLength: 5 }))
    .map((parts) => parts.flat(2).join(''));
  let accepted = 0;
  for (const source of fc.sample(text, { seed: 1, numRuns: 5000 })) {
    let spelled: string;
    try {
      spelled = readFormula(source, NAMES);
    } catch (error) {
      expect(error, source).toBeInstanceOf(InputError);
      continue;
    }
    accepted++;
    expect(readFormula(spelled, NAMES)).toBe(spelled);
    expect(Math.abs(score(source, [1e15, -1e15, 1e-300, 0]))).toBeLessThanOrEqual(1e15);
    const terms = termsOf(spelled, NAMES).map((term) => score(term));
    if (terms.every((term) => Math.abs(term) < 1e15)) expect(terms.reduce((a, b) => a + b)).toBe(score(source));
  }
  expect(accepted).toBeGreaterThan(1000);
});
