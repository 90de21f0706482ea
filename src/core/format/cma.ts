import { type CmaState, LEAST, MOST } from '../optimizers/cma/cma';
import { number, object, type Schema, SHARE, typedArray } from './fields';
import { genomeSchema } from './genome';

/** A state is stored only after a generation, so it has a centre. */
export function cmaStateSchema(genes: number): Schema<CmaState> {
  return object({
    centre: genomeSchema(genes),
    step: number(LEAST, MOST),
    variances: typedArray(Float64Array, genes, { min: LEAST, max: MOST }),
    stepPath: typedArray(Float64Array, genes),
    variancePath: typedArray(Float64Array, genes),
    cold: SHARE,
  });
}
