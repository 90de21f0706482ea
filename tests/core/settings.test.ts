import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/core/input-error';
import { MAX_CHANGES, settingsAt, withChanges } from '../../src/core/recipe';
import { defaults, parseSetting, preset, withSettings } from '../../src/core/settings';
import { platformer } from '../../src/labs/platformer/task';
import { recipeOf, TASKS } from '../support/training';

describe.each(TASKS)('$lab', ({ table }) => {
  test('the defaults and every preset are allowed', () => {
    for (const settings of [defaults(table), ...Object.keys(table.presets).map((name) => preset(table, name))]) {
      const entries = Object.entries(settings).map(([key, value]) => [key, String(value)] as const);
      expect(withSettings(table, {}, entries)).toEqual(settings);
    }
  });

  test.each(Object.entries(table.rows))('a bad %s is refused with its name and range', (key, setting) => {
    const bad = ['', 'NaN', 'Infinity', '0x10', '1e999', 'constructor'];
    let range = 'options' in setting ? Object.keys(setting.options).join(', ') : (setting.range ?? 'true or false');
    // A formula's error gives the place of its fault instead.
    if (setting.typed) range = 'at character \\d';
    if ('min' in setting) {
      range = `from ${setting.min} to ${setting.max}`;
      bad.push(`${setting.min - 1}`, `${setting.max + 1}`);
      if (setting.kind === 'whole') bad.push(`${setting.min + 0.5}`);
      for (const end of [setting.min, setting.max]) expect(parseSetting(table, key, `${end}`)).toBe(end);
    }
    for (const text of bad) {
      expect(() => parseSetting(table, key, text)).toThrow(InputError);
      expect(() => parseSetting(table, key, text)).toThrow(new RegExp(`^${key} .*${range}`));
    }
  });
});

const { table } = platformer;

test('numbers are read as people type them, but never guessed', () => {
  const rates = [' 0.5 ', '0,5', '.5', '5e-1', '-0'].map((text) => parseSetting(table, 'mutationRate', text));
  expect(rates).toEqual([0.5, 0.5, 0.5, 0.5, 0]);
  expect(() => parseSetting(table, 'population', '2,000')).toThrow(InputError);
});

test('an unknown setting or preset is named, with those that exist', () => {
  expect(() => parseSetting(table, '__proto__', '1')).toThrow(/"__proto__".*population/);
  expect(() => preset(table, 'toString')).toThrow(/"toString".*classic/);
});

test.each(['elites', 'tournament'])('%s may equal the population, but not exceed it', (key) => {
  const set = (value) => withSettings(table, defaults(table), Object.entries({ [key]: value, population: '150' }));
  expect(set('150')[key]).toBe(150);
  expect(() => set('151')).toThrow(new RegExp(`${key}.*150.*151`));
});

describe('changes in mid-run', () => {
  const recipe = recipeOf(platformer);
  const at = (generation, key, value) => ({ generation, key, value });
  const changed = (...changes) => withChanges(table, recipe, changes);

  test('hold from their generation on, in whatever order they were given', () => {
    const both = changed(at(9, 'population', 30), at(4, 'population', 20));
    expect([3, 4, 8, 9].map((generation) => settingsAt(both, generation).population)).toEqual([100, 20, 20, 30]);
  });

  test('leave no trace once undone', () => {
    expect(withChanges(table, changed(at(4, 'population', 20)), [at(4, 'population', 100)])).toEqual(recipe);
  });

  test('are checked together within a generation, and against later ones', () => {
    expect(changed(at(4, 'population', 3), at(4, 'elites', 1)).changes).toHaveLength(2);
    expect(() => changed(at(9, 'population', 10), at(4, 'elites', 50))).toThrow(/generation 9: elites/);
  });

  test('are refused for a setting that shapes generation 0, and beyond the limit', () => {
    expect(() => changed(at(4, 'hidden', 8))).toThrow(/hidden.*mid-run/);
    const many = Array.from({ length: MAX_CHANGES + 1 }, (_, i) => at(i + 1, 'elites', i % 2));
    expect(() => changed(...many)).toThrow(`at most ${MAX_CHANGES}`);
  });
});
