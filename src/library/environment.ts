/** The library's `environment`. It is synchronous, so it takes each lab's model at once, and not through its manifest. */
import { InputError } from '../core/input-error';
import { isTaskDefinition, shown, type TaskDefinition } from '../core/library/definitions';
import { type Environment, environmentOf } from '../core/library/environment';
import { settingsFrom } from '../core/library/given-settings';
import { rulesOf } from '../core/library/rules';
import { simulationOf } from '../core/library/simulation';
import { creatureWith } from '../labs/creature/environment';
import { platformerSimulation } from '../labs/platformer/model/agent/simulation';
import { platformerRules } from '../labs/platformer/model/rules';

/** A lab or a defined task, to step by hand. It takes the settings of `train`, or those of an exported champion. */
export function environment<State>(
  task: 'platformer' | 'creature' | TaskDefinition<State>,
  settings: Readonly<Record<string, unknown>> = {},
): Environment {
  if (shown(settings) !== 'an object') throw new InputError(`settings must be an object, not ${shown(settings)}.`);
  if (task === 'platformer') return environmentOf(platformerSimulation(settingsFrom(platformerRules.table, settings)));
  if (task === 'creature') return environmentOf(creatureWith(settings));
  if (isTaskDefinition(task)) return environmentOf(simulationOf(task, settingsFrom(rulesOf(task).table, settings)));
  throw new InputError(`environment takes "platformer", "creature" or what defineTask returned, not ${shown(task)}.`);
}
