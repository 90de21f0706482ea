import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { messageOf } from '../../src/core/input-error';
import { recordChanges } from '../../src/core/recipe';
import { byLabel, defaults, type LabRules, optionsOf, withControl, withSettings } from '../../src/core/settings';
import { formatLogLine, logChange, nameChange } from '../../src/core/training/change-words';
import { decimal, fixed, margin, percent, percents, plural } from '../../src/core/words';
import { ariaRules } from '../../src/labs/aria/model/settings';
import { creatureRules } from '../../src/labs/creature/model/rules';
import { platformerRules } from '../../src/labs/platformer/model/rules';
import { verdictOf } from '../../src/labs/platformer/play/verdict';
import { arenaRules } from '../../src/labs/rpg/model/settings';

test('a zero has no sign', () => {
  expect([-0.004, -0, -0.006, 1.5].map((value) => decimal(value, 2))).toEqual(['0.00', '0.00', '−0.01', '1.50']);
  expect([fixed(-0.4, 0), fixed(-10, 0)]).toEqual(['0', '-10']);
});

test('a count agrees with its noun', () => {
  const counts = [plural(1, 'attempt'), plural(0, 'attempt'), plural(2, 'try'), plural(2, 'day'), plural(2, 'status')];
  expect(counts).toEqual(['1 attempt', '0 attempts', '2 tries', '2 days', '2 statuses']);
});

test('only none is 0%, and only all is 100%', () => {
  expect([0, 0.004, 0.5, 0.996, 1].map((share) => percent(share))).toEqual([
    '0%',
    'under 1%',
    '50%',
    'over 99%',
    '100%',
  ]);
  expect(percent(0.9999, 1)).toBe('over 99.9%');
  expect(percents([0.998, 0.002, 0])).toEqual(['over 99%', 'under 1%', '0%']);
});

test('shares add up to 100%, and each is within 1 of its own', () => {
  const parts = fc.array(fc.integer({ min: 10, max: 99 }), { minLength: 2, maxLength: 6 });
  const property = fc.property(parts, (sizes) => {
    const total = sizes.reduce((a, b) => a + b);
    const shown = percents(sizes.map((size) => size / total)).map((text) => Number.parseInt(text, 10));
    expect(shown.reduce((a, b) => a + b)).toBe(100);
    for (const [index, each] of shown.entries()) expect(Math.abs(each - (100 * sizes[index]) / total)).toBeLessThan(1);
  });
  fc.assert(property, { seed: 1 });
});

test('a margin is the difference of the figures beside it', () => {
  const at = (tiles: number) => ({ ending: 'enemy', tiles, seconds: 1 }) as const;
  expect(verdictOf(at(10.26), at(4.14))).toBe('You win by 6.2 tiles');
  expect(verdictOf(at(4.11), at(4.14))).toBe('The champion wins by under 0.1 tiles');
  expect(margin(-0.126, 0.126, 2)).toBe('0.26');
});

function refusalOf(act: () => unknown): string {
  try {
    act();
  } catch (error) {
    return messageOf(error);
  }
  return '';
}

describe.each<LabRules>([platformerRules, creatureRules, ariaRules, arenaRules])(
  'the settings of $lab',
  ({ table }) => {
    const usual = defaults(table);
    const rows = Object.entries(table.rows);
    const KEY = /\b[a-z]+[A-Z]\w*|\b(ga|cma|es|neat|map-elites|true|false)\b/;

    test('are refused by label from a control, and by key where that was typed', () => {
      for (const [key, setting] of rows.filter(([, row]) => row.kind !== 'text' || row.typed)) {
        expect(refusalOf(() => withControl(table, usual, key, '?'))).toMatch(
          new RegExp(`^${setting.label.replace(/[()]/g, '.')} `),
        );
        expect(refusalOf(() => withSettings(table, usual, [[key, '?']]))).toMatch(new RegExp(`^${key} `));
      }
    });

    test('show no key in a meaning, a conflict or a note on having no effect', () => {
      const texts = rows.flatMap(([key, setting]) => {
        const values = 'min' in setting ? [setting.min, setting.max] : Object.keys(optionsOf(setting) ?? {});
        return values.flatMap((value) => {
          const refusal = refusalOf(() => withControl(table, usual, key, String(value)));
          return refusal || Object.values(table.idle?.(withControl(table, usual, key, String(value))) ?? {});
        });
      });
      expect([...texts, ...rows.map(([, { meaning }]) => meaning)].filter((text) => KEY.test(text))).toEqual([]);
    });
  },
);

test('a conflict in mid-run goes by key only where that was typed', () => {
  const { table } = platformerRules;
  const recipe = { seed: 1, settings: defaults(table), changes: [] };
  expect(refusalOf(() => recordChanges(table, recipe, 3, { elites: 101 }, byLabel(table)))).toMatch(
    /^From generation 3: Elites must .* Lower Elites or raise Population\.$/,
  );
  expect(refusalOf(() => recordChanges(table, recipe, 3, { elites: 101 }))).toMatch(
    /Lower elites or raise population\.$/,
  );
});

test('a stored log reads by labels, and names a cell by what it stands for', () => {
  const changes = Object.entries({ tiltSense: false, optimizer: 'map-elites', breedFrom: '40' }).map(
    ([key, value]) => ({
      generation: 4,
      key,
      value,
    }),
  );
  const recipe = { seed: 1, settings: defaults(creatureRules.table), changes };
  const stored = changes.map((change) => logChange(creatureRules.table, change));
  expect(stored).toEqual(['Tilt sense set to false', 'Optimiser set to map-elites', 'Breed from set to cell 40']);
  const gait = nameChange(creatureRules, recipe, changes[2]);
  expect(gait).toMatch(/^the one with time in the air under \d+%, body height \d+–\d+%$/);
  expect(
    [...stored, 'The whole generation is bred from the one in cell 40'].map((text) =>
      formatLogLine(creatureRules, recipe, { generation: 4, text }),
    ),
  ).toEqual([
    '[GEN 4] Tilt sense set to Off',
    '[GEN 4] Optimiser set to “MAP-Elites”',
    `[GEN 4] Breed from set to ${gait}`,
    `[GEN 4] The whole generation is bred from ${gait}`,
  ]);
});
