import fc from 'fast-check';
import type { Setting, SettingsTable, SettingValue } from '../../src/core/settings';
import { encodeBody } from '../../src/labs/creature/model/body/code';
import { STARTERS } from '../../src/labs/creature/model/body/starters';
import { anyBody } from './bodies';

/** For each setting of the kind `text`, by its label. */
const TEXTS = {
  Body: fc.oneof(fc.constantFrom(...Object.keys(STARTERS)), anyBody(8).map(encodeBody)),
  Level: fc.constantFrom('generated', 'generated', '9.3.0.1.7~4.1~18a3g2a2p2g', '2.1.0.0.1~~2a'),
  Terrain: fc.constantFrom('flat', 'flat', 'hills', 'mixed', 'course~0.15_2.-40_2.0g_1.0_0.30'),
  'Breed from': fc.constantFrom('none', '0', '63-2'),
  'Fitness formula': fc.constantFrom('progress', 'progress', 'distance > 1 ? max(height, 2) + airtime : -1 / seconds'),
};

/** Any allowed value, often one at an end of the range. */
function anyValue(setting: Setting): fc.Arbitrary<SettingValue> {
  if (setting.kind === 'text') return TEXTS[setting.label];
  if (setting.kind === 'switch') return fc.boolean();
  if (setting.kind === 'choice') return fc.constantFrom(...Object.keys(setting.options));
  const { min, max } = setting;
  const within = setting.kind === 'whole' ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true });
  const even = fc.nat(1000).map((share) => min + ((max - min) * share) / 1000);
  return fc.oneof(fc.constantFrom(min, max), within, setting.kind === 'whole' ? even.map(Math.round) : even);
}

/** These count individuals or levels, so they follow the population. */
const HEAD_COUNTS = [
  'population',
  'elites',
  'tournament',
  'levelsPerGeneration',
  'screenedLevels',
  'validationLevels',
  'coursesPerGeneration',
  'validationCourses',
];

/** Any allowed settings with a population up to `most`. */
export function anySettings(table: SettingsTable, most: number) {
  const row = (key: string, setting: Setting, population: number) =>
    key === 'population'
      ? fc.constant(population)
      : anyValue(
          HEAD_COUNTS.includes(key) ? ({ ...setting, max: Math.min(population, setting.max) } as Setting) : setting,
        );
  return anyValue({ ...table.rows.population, max: Math.min(most, table.rows.population.max) } as Setting)
    .chain((population) =>
      fc.record(
        Object.fromEntries(Object.entries(table.rows).map(([key, setting]) => [key, row(key, setting, +population)])),
      ),
    )
    .filter((settings) => table.conflict(settings) === null);
}
