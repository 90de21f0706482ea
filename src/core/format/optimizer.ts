/** A search over genomes of a fixed length as it is stored: its name, and the state of that one. */
import type { OptimizerName } from '../optimizers/optimizers';
import { archiveSearchStateSchema } from './archive-search';
import { cmaStateSchema } from './cma';
import { given, nothing, object, oneOf, type Schema } from './fields';
import { GA_STATE } from './ga';

export function optimizerSchema(genes: number): Schema<{ name: OptimizerName; state: unknown }> {
  const states: Record<OptimizerName, Schema<unknown>> = {
    ga: GA_STATE,
    cma: cmaStateSchema(genes),
    archive: archiveSearchStateSchema(genes),
    random: nothing('in a random search'),
  };
  const name = oneOf(Object.keys(states) as OptimizerName[]);
  return given(object({ name }), (known) => object({ name, state: states[known.name] }));
}
