/** An optimiser as it is stored: its name, and its state. */
import * as v from 'valibot';
import { NUMBER, SWITCH, TEXT } from '../json-file';
import { KEPT } from '../optimizers/archive-search';
import { LEAST, MOST } from '../optimizers/cma';
import { OPTIMIZERS } from '../optimizers/optimizers';
import { list, number, object, oneOf, type Schema, SHARE, typedArray, whole } from './fields';
import { graphSchema, vectorSchema } from './genome';
import { neatStateSchema } from './neat';

interface Sizes {
  /** The length of a vector. */
  readonly genes: number;
  readonly traitLimit: number;
  /** What the optimiser was last told. */
  readonly scores: ArrayLike<number>;
}

const neat = ({ traitLimit, scores }: Sizes) => neatStateSchema(graphSchema(traitLimit), Array.from(scores));

/** For states with limits, or fields that must agree. Any other must have the shape that `init` gives. */
const STATES: Readonly<Record<string, (sizes: Sizes) => Schema<unknown>>> = {
  ga: () => object({ record: v.nullable(NUMBER), stale: whole(), boosted: SWITCH }),
  // A state is stored only after a generation, so it has a centre.
  cma: ({ genes }) =>
    object({
      centre: vectorSchema(genes),
      step: number(LEAST, MOST),
      variances: typedArray(Float64Array, genes, { min: LEAST, max: MOST }),
      stepPath: typedArray(Float64Array, genes),
      variancePath: typedArray(Float64Array, genes),
      cold: SHARE,
    }),
  archive: ({ genes }) =>
    object({ archive: list(object({ spot: whole(), genome: vectorSchema(genes) }), 0, KEPT), stale: whole() }),
  neat,
  'map-elites': neat,
};

/** `name` is the one that the recipe has for the last generation. */
export function optimizerSchema(name: string, sizes: Sizes): Schema<{ name: string; state: unknown }> {
  const state = STATES[name]?.(sizes) ?? schemaLike(OPTIMIZERS[name].init(new Float64Array(sizes.genes).fill(1)));
  return object({ name: oneOf([name]), state });
}

/** A list may hold anything, as an empty one shows no item. */
function schemaLike(example: unknown): Schema<unknown> {
  if (example === null) return v.null('must be null');
  if (example instanceof Float64Array) return typedArray(Float64Array, example.length);
  if (Array.isArray(example)) return list(v.unknown());
  if (typeof example !== 'object')
    return typeof example === 'number' ? NUMBER : typeof example === 'string' ? TEXT : SWITCH;
  return object(Object.fromEntries(Object.entries(example).map(([key, value]) => [key, schemaLike(value)])));
}
