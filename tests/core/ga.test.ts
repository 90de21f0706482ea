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
  const offspring = ga.ask(state, { genomes, scores: Float64Array.from(scores) }, turn(set));
  const children = Array.from({ length: CHILDREN }, () => new Float64Array(GENES));
  ga.make(offspring.children(0, CHILDREN), children);
  return { children, parents: offspring.parents };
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

describe('selection', () => {
  test.each([
    ['roulette', [1, 0, 6, 3], {}, [1, 0, 6, 3]],
    ['roulette', [-4, -1, 2, NaN], {}, [0, 3, 6, 0]],
    ['roulette', [0, 0, 0, 0], {}, [1, 1, 1, 1]],
    ['roulette', [-2, -2, -2, -2], {}, [1, 1, 1, 1]],
    ['rank', [-5, 1000, NaN, 2], {}, [2, 4, 1, 3]],
    ['rank', [7, -1, 7, 9], {}, [2.5, 1, 2.5, 4]],
    ['rank', [3, 3, 3, 3], {}, [1, 1, 1, 1]],
    ['truncation', [-5, -1, NaN, -2], { parentShare: 0.5 }, [0, 1, 0, 1]],
    ['truncation', [1, 4, 4, 4], { parentShare: 0.5 }, [0, 1, 1, 0]],
    ['truncation', [1, 2, 4, 3], { parentShare: 0 }, [0, 0, 1, 0]],
    ['truncation', [1, 2, 4, 3], { parentShare: 1 }, [1, 1, 1, 1]],
  ])('by %s among %j, with %j, picks in the proportions %j and says so', (selection, scores, set, weights) => {
    const last = { genomes: scores.map(() => new Float64Array(1)), scores: Float64Array.from(scores) };
    const asked = turn({ selection, ...set });
    const { parents } = ga.ask(ga.init(), last, asked);
    const chances = weights.map((weight) => weight / weights.reduce((a, b) => a + b));
    chances.forEach((chance, place) => {
      const share = parents.filter((parent) => parent === place).length / parents.length;
      expect(Math.abs(share - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / parents.length));
    });
    expect(ga.explain(ga.init(), last, asked, 9).tournaments).toEqual(
      [parents[18], parents[19]].map((winner) => ({ entrants: [winner], winner, chance: chances[winner] })),
    );
  });
});

describe('recombination', () => {
  /** For each child of two different parents, 1 where a gene is its second parent's and 0 where it is its first's. */
  function sources(recombination) {
    const { children, parents } = breed([0, 1], { recombination, mutationRate: 0 });
    const masks = children
      .map((child, i) => Array.from(child, (gene) => Math.abs(gene - parents[2 * i])))
      .filter((_, i) => parents[2 * i] !== parents[2 * i + 1]);
    expect(new Set(masks.flat())).toEqual(new Set([0, 1]));
    return masks;
  }

  test('uniform takes each gene from either parent, evenly and independently', () => {
    const masks = sources('uniform');
    for (let gene = 0; gene < GENES; gene++) {
      expect(column(masks, gene).filter(Boolean).length / masks.length).toBeCloseTo(0.5, 1);
      for (const other of [(gene + 1) % GENES, (gene + 32) % GENES]) {
        expect(Math.abs(correlation(column(masks, gene), column(masks, other)))).toBeLessThan(0.09);
      }
    }
  });

  test("one-point joins the first parent's head to the second's tail, at any cut between two genes", () => {
    const masks = sources('one-point');
    expect(masks.every((mask) => /^0+1+$/.test(mask.join('')))).toBe(true);
    const cuts = masks.map((mask) => mask.indexOf(1));
    expect(new Set(cuts).size).toBe(GENES - 1);
    expect(cuts.filter((cut) => cut < GENES / 2).length / cuts.length).toBeCloseTo(0.5, 1);
  });

  test.each(['blend', 'uniform', 'one-point'])(
    '%s is explained as it was bred, and copies a lone parent',
    (recombination) => {
      const values = [0, 1, 2, 3, 4];
      const last = { genomes: values.map((value) => new Float64Array(GENES).fill(value)), scores: new Float64Array(5) };
      const told = ga.explain(ga.init(), last, turn({ recombination }), 7);
      expect(told.child).toEqual(breed(values, { recombination }).children[7]);
      expect(told.blended).toEqual(breed(values, { recombination, mutationRate: 0 }).children[7]);
      const { children, parents } = breed(values, { recombination, crossover: 0, mutationRate: 0 });
      expect(children.every((child, i) => child.every((gene) => gene === parents[2 * i]))).toBe(true);
    },
  );
});

test('the settings of a selection or a recombination that is not chosen are idle', () => {
  const idle = (set) => Object.keys(ga.idle({ ...USUAL, ...set }, true)).sort();
  expect(idle({})).toEqual(['parentShare']);
  expect(idle({ selection: 'truncation', recombination: 'uniform' })).toEqual(['alpha', 'tournament']);
  expect(idle({ crossover: 0 })).toEqual(['alpha', 'parentShare', 'recombination']);
  expect(ga.conflict({ ...USUAL, selection: 'rank', population: 2, elites: 1 })).toBeNull();
});
