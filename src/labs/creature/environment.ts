/** The creatures' part of the library's `environment`. */
import { settingsFrom } from '../../core/library/given-settings';
import type { Simulation } from '../../core/simulation';
import { exactBody } from './model/body/file';
import { creatureRules } from './model/rules';
import { creatureSimulation } from './model/simulation';

/** `body` may be an object, as in a body file, which is how a reshaped body keeps all its digits. */
export function creatureWith({ body, ...rest }: Readonly<Record<string, unknown>>): Simulation {
  if (typeof body === 'object') return creatureSimulation(settingsFrom(creatureRules.table, rest), exactBody(body));
  return creatureSimulation(settingsFrom(creatureRules.table, { body, ...rest }));
}
