import type { Archive, Occupant } from '../optimizers/map-elites/archive';
import { list, rising, type Schema } from './fields';

/** After a generation, at least one cell is filled. */
export function archiveSchema<T extends Occupant>(occupant: Schema<T>): Schema<Archive<T>> {
  return rising('cell', list(occupant, 1));
}
