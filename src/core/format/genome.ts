import type { Genome } from '../neural/genome';
import { type Schema, typedArray } from './fields';

/** A genome of fixed length. */
export function genomeSchema(genes: number): Schema<Genome> {
  return typedArray(Float64Array, genes);
}
