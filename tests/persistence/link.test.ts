import fc from 'fast-check';
import { expect, test } from 'vitest';
import cartPole from '../../examples/cart-pole.js';
import hillClimb from '../../examples/hill-climb.js';
import { InputError } from '../../src/core/input-error';
import { addOptimizer } from '../../src/core/library/optimizer';
import { taskFrom } from '../../src/core/library/task';
import { MAX_SEED } from '../../src/core/recipe';
import { platformer } from '../../src/labs/platformer/task';
import { formatLink, parseLink, parseRoute } from '../../src/persistence/link';
import { anySettings } from '../support/arbitraries';
import { recipeOf, TASKS } from '../support/training';

test.each(TASKS)('any settings of $lab survive a link exactly', (rules) => {
  const seeds = fc.integer({ min: 0, max: MAX_SEED });
  fc.assert(
    fc.property(seeds, anySettings(rules.table, 2000), fc.nat(1000), (seed, settings, generation) => {
      const recipe = { seed, settings, changes: [] };
      const { lab, query } = parseRoute(formatLink(rules, recipe, generation));
      expect(lab).toBe(rules.lab);
      expect(parseLink(rules, query)).toEqual({ recipe, generation });
    }),
    { seed: 1 },
  );
});

test('a link holds the seed, what differs from the defaults, the changes and the generation', () => {
  const text = `#/platformer?seed=7&population=50&at=12:mutationRate:0.2&at=20:speedBonus:goal&gen=40&rules=${platformer.rules}`;
  const changes = [
    { generation: 12, key: 'mutationRate', value: 0.2 },
    { generation: 20, key: 'speedBonus', value: 'goal' },
  ];
  const recipe = recipeOf(platformer, { seed: 7, set: { population: 50 }, changes });
  expect(parseLink(platformer, parseRoute(text).query)).toEqual({ recipe, generation: 40 });
  expect(formatLink(platformer, recipe, 40)).toBe(text);
});

test('an address with no link names no lab', () => {
  expect(['', '#', '#/', '#/aria/'].map((hash) => parseRoute(hash).lab)).toEqual(['', '', '', 'aria']);
});

test.each([
  ['population=1', /population.*from 2 to/],
  ['population=4', /elites.*population, 4/],
  ['seed=-1', /seed.*0 to 4294967295/],
  ['gen=soon', /gen.*whole number/],
  ['mutationrate=0.1', /"mutationrate".*mutationRate/],
  ['preset=best', /"best".*classic/],
  ['at=12', /generation:setting:value/],
  ['at=12:mutationRate:2', /mutationRate.*0 to 1/],
  ['at=12:hidden:8', /hidden.*mid-run/],
  ['rules=999', /version 999/],
])('%s is refused, with the cause', (query, message) => {
  expect(() => parseLink(platformer, query)).toThrow(InputError);
  expect(() => parseLink(platformer, query)).toThrow(message);
});

test("a link names the version of a module's optimiser, and is refused without it", () => {
  addOptimizer(hillClimb);
  const rules = taskFrom(cartPole);
  const { recipe } = parseLink(rules, 'seed=1&at=3:optimizer:hill-climb');
  const { query } = parseRoute(formatLink(rules, recipe));
  expect(query).toBe('seed=1&at=3:optimizer:hill-climb&uses=hill-climb:1&rules=1');
  expect(parseLink(rules, query).recipe).toEqual(recipe);
  expect(() => parseLink(rules, 'uses=hill-climb:2')).toThrow(/version 2 of the optimiser.*given is version 1.*serve/);
  expect(() => parseLink(rules, 'uses=annealing:1')).toThrow(/version 1 of the optimiser "annealing".*serve/);
  expect(() => parseLink(rules, 'rules=2')).toThrow(/version 2 of the task "cart-pole".*serve/);
});
