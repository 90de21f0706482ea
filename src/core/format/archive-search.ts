import { type ArchiveSearchState, KEPT } from '../optimizers/archive-search/archive-search';
import { list, object, type Schema, whole } from './fields';
import { genomeSchema } from './genome';

export function archiveSearchStateSchema(genes: number): Schema<ArchiveSearchState> {
  return object({ archive: list(object({ spot: whole(), genome: genomeSchema(genes) }), 0, KEPT), stale: whole() });
}
