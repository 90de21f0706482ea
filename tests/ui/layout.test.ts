import { describe, expect, test } from 'vitest';
import { defaults } from '../../src/core/settings';
import { platformerRules } from '../../src/labs/platformer/model/rules';
import { choose } from '../../src/ui/layout/catalogue';
import { search } from '../../src/ui/layout/results';
import { mainKeys } from '../../src/ui/settings/lab-settings';

const { table } = platformerRules;
const settingsWith = (values) => ({ table, values: { ...defaults(table), ...values }, fields: { optimizer: 'field' } });
const card = (key, title, rest = {}) => ({ key, title, content: null, ...rest });
const CONTENTS = {
  chart: { title: 'Fitness', content: null },
  settings: settingsWith({}),
  questions: [
    { key: 'change', title: 'What else?', cards: [card('reward', 'Your own reward', { sets: ['fitness'] })] },
    { key: 'keep', title: 'How do I keep it?', cards: [card('clip', 'Clip', { tools: ['Save clip'] })] },
  ],
};

test("the first screen's settings follow the optimiser", () => {
  expect(mainKeys(settingsWith({}))).toEqual(['optimizer', 'population', 'mutationRate']);
  expect(mainKeys(settingsWith({ optimizer: 'cma' }))).toEqual(['optimizer', 'population', 'sigma']);
});

describe('the search', () => {
  const first = (typed) => search(CONTENTS, typed)[0]?.sought;

  test('puts any setting first, by its label, and finds it by its key', () => {
    for (const [key, { label }] of Object.entries(table.rows)) {
      expect(search(CONTENTS, label)[0].name).toBe(label);
      expect(search(CONTENTS, key).map(({ name }) => name)).toContain(label);
    }
  });

  test.for([
    ['  MUTATION rate ', { card: 'main-settings', setting: 'mutationRate' }],
    ['elites', { card: 'settings', setting: 'elites' }],
    ['tournamnet', { card: 'settings', setting: 'tournament' }],
    ['roulette', { card: 'settings', setting: 'selection' }],
    ['save clip', { card: 'clip', tool: 'Save clip' }],
    ['seed', { card: 'controls', tool: 'Seed' }],
    ['reward', { card: 'reward' }],
    ['dark', { card: 'header', tool: 'Switch to the' }],
    ['turbo', { card: 'stage' }],
    ['zzzzqq', undefined],
    ['q'.repeat(100), undefined],
  ])('takes "%s" to the right place', ([typed, sought]) => {
    expect(first(typed)).toEqual(sought);
  });
});

describe('show=', () => {
  test('picks settings and cards in its own order, and a card for a setting that has one', () => {
    const { settings, cards, faults } = choose(CONTENTS, ['stage', 'elites', 'clip', 'fitness', 'reward', 'alpha']);
    expect([settings, cards.map(({ key }) => key), faults]).toEqual([['elites', 'alpha'], ['clip', 'reward'], []]);
  });

  test('names a key that is nothing, with the nearest', () => {
    const { settings, faults } = choose(CONTENTS, ['turnament', 'constructor']);
    expect(settings).toEqual([]);
    expect(faults[0]).toMatch(/turnament.*Did you mean tournament\?/);
    expect(faults[1]).toMatch(/no card or setting .constructor/);
  });
});
