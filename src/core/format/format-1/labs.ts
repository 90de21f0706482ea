import { creature } from './creature';
import type { Format1Lab } from './lab';
import { platformer } from './platformer';

export const FORMAT_1_LABS: ReadonlyMap<string, Format1Lab> = new Map([
  ['platformer', platformer],
  ['creature', creature],
]);

/** The settings of the labs with no population, whose runs have the same layout today. */
export const FORMAT_1_STEPPERS: ReadonlyMap<string, readonly string[]> = new Map([
  ['aria', 'learner level painted'.split(' ')],
  ['rpg', 'counter fitness player'.split(' ')],
]);
