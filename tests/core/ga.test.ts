import { describe, expect, test } from 'vitest';
import { ga } from '../../src/core/optimizers/ga/ga';
import { GA_ROWS } from '../../src/core/optimizers/ga/settings';
import { defaults } from '../../src/core/settings';
import { correlation, moments, sigmasOff } from '../support/moments';

const GENES = 51;
const CHILDREN = 4000;
const USUAL = defaults({ rows: GA_ROWS, presets: {}, conflict: () => null });
const turn = (set) => ({ seed: 1, generation: 1, settings: { ...USUAL, population: CHILDREN, elites: 0, ...set } });

/** Children of a generation in which parent i has `values[i]` in every gene. */
function breed(values, set, { scores = values.map(() => 0), state = ga.init() } = {}) {
  const genomes = values.map((value) => new Float64Array(GENES).fill(value));
  const brood = ga.ask(state, { genomes, scores: Float64Array.from(scores) }, turn(set));
  const children = Array.from({ length: CHILDREN }, () => new Float64Array(GENES));
  ga.make(brood.children(0, CHILDREN), children);
  return { children, parents: brood.parents };
}
const genesOf = (children) => children.flatMap((child) => [...child]);
const column = (children, gene) => children.map((child) => child[gene]);

describe('tournaments', () => {
  test.each([1, 3, 5])('of %i pick each rank as often as the best of so many draws, with NaN last', (tournament) => {
    const scores = [3, NaN, 9, -1, 5];
    const { parents } = breed([0, 0, 0, 0, 0], { tournament }, { scores });
    [1, 3, 0, 4, 2].forEach((place, rank) => {
      const chance = ((rank + 1) / 5) ** tournament - (rank / 5) ** tournament;
      const wins = parents.filter((parent) => parent === place).length;
      expect(sigmasOff(wins, parents.length, chance)).toBeLessThan(4.5);
    });
  });
});

describe('BLX-α', () => {
  test.each([0, 0.3, 2])("with α = %d is uniform in the parents' widened interval, gene by gene", (alpha) => {
    const { children, parents } = breed([2, 6], { alpha, mutationRate: 0, tournament: 1 });
    const mixed = children.filter((_, i) => parents[2 * i] !== parents[2 * i + 1]);
    const width = 4 * (1 + 2 * alpha);
    const places = genesOf(mixed).map((gene) => (gene - 4) / width + 0.5);
    expect(places.every((place) => place >= 0 && place <= 1)).toBe(true);
    for (let tenth = 0; tenth < 10; tenth++) {
      const count = places.filter((place) => Math.floor(10 * place) === tenth).length;
      expect(sigmasOff(count, places.length, 0.1)).toBeLessThan(4.5);
    }
    for (let gene = 1; gene < GENES; gene++) {
      expect(Math.abs(moments(column(mixed, gene)).spread / width - Math.sqrt(1 / 12))).toBeLessThan(0.015);
      expect(Math.abs(correlation(column(mixed, gene), column(mixed, gene - 1)))).toBeLessThan(0.11);
    }
  });
});

describe('mutation', () => {
  function expectMutation({ children }, rate, strength) {
    const nudges = genesOf(children)
      .map((gene) => gene - 1)
      .filter((nudge) => nudge !== 0);
    if (rate === 1) expect(nudges).toHaveLength(CHILDREN * GENES);
    else expect(sigmasOff(nudges.length, CHILDREN * GENES, rate)).toBeLessThan(4.5);
    const { mean, spread, kurtosis } = moments(nudges);
    const error = 4.5 / Math.sqrt(nudges.length);
    expect(Math.abs(mean / strength)).toBeLessThan(error);
    expect(Math.abs(spread / strength - 1)).toBeLessThan(error);
    expect(Math.abs(kurtosis - 3)).toBeLessThan(5 * error);
  }

  test.each([0.01, 0.1, 0.9, 1])('at rate %d adds unbiased Gaussian noise of the given strength', (mutationRate) => {
    expectMutation(breed([1], { mutationRate, mutationStrength: 0.7 }), mutationRate, 0.7);
  });

  test('reaches every gene equally, the first and the last too', () => {
    const { children } = breed([1], { mutationRate: 0.2 });
    for (let gene = 0; gene < GENES; gene++) {
      const count = column(children, gene).filter((value) => value !== 1).length;
      expect(sigmasOff(count, CHILDREN, 0.2)).toBeLessThan(4.5);
    }
  });

  test.each([0, 1e-300, 1e-12])('at rate %d changes nothing', (mutationRate) => {
    expect(new Set(genesOf(breed([1], { mutationRate }).children))).toEqual(new Set([1]));
  });

  test('is boosted under stagnation, but never lowered', () => {
    const state = { record: 0, stale: 8, boosted: true };
    expectMutation(breed([1], { boostRate: 0.4, boostStrength: 2 }, { state }), 0.4, 2);
    expectMutation(breed([1], { mutationRate: 0.5, mutationStrength: 3 }, { state }), 0.5, 3);
  });
});

test('a boost starts at the limit, is logged once, and ends with a better score', () => {
  let state = ga.init();
  const told = [5, 5, 4, 5, 6, 6, 6].map((best) => {
    const answer = ga.tell(state, { genomes: [], scores: Float64Array.of(NaN, best) }, turn({ stagnationLimit: 2 }));
    state = answer.state;
    return answer;
  });
  expect(told.map(({ boosted }) => +boosted)).toEqual([0, 0, 1, 1, 0, 0, 1]);
  expect(told.map(({ log }) => log.length)).toEqual([0, 0, 1, 0, 0, 0, 1]);
});
