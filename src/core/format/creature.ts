import * as v from 'valibot';
import { NUMBER } from '../json-file';
import type { Settings, SettingsTable } from '../settings';
import { given, list, number, object, type Schema, SHARE, whole } from './fields';
import { archiveSchema } from './map-elites';
import { INNOVATIONS, neatGenomeSchema, neatStateSchema } from './neat';
import { championFields, rowFields, runSchema } from './run';
import { heldSettingsSchema, valueSchema } from './settings';

interface Lab<S extends Settings> {
  readonly table: SettingsTable<S>;
  /** How many cells the gait archive has. */
  readonly cells: number;
  /** No trait of a genome lies further from 0. */
  readonly traitLimit: number;
}

const LINEAGE = v.pipe(
  list(whole(), 3, 3) as Schema<[id: number, parent: number, size: number]>,
  v.check(([id, parent, size]) => parent < id && size > 0, 'must be a species, an older one or 0, and a size'),
);

export function creatureRunSchema<S extends Settings & { body: string }>({ table, cells, traitLimit }: Lab<S>) {
  const genome = neatGenomeSchema(traitLimit);
  const body = valueSchema(table.rows.body) as Schema<string>;
  return runSchema(table, (known) => {
    const member = { ...championFields(known), genome, cell: whole(0, cells - 1) };
    const specimen = object({ ...member, body });
    return {
      state: given(object({ population: list(object({ score: NUMBER }), 2) }), ({ population }) => {
        const scores = population.map(({ score }) => score);
        return object({
          population: list(object(member)),
          neat: neatStateSchema(genome, scores),
          innovations: INNOVATIONS,
          settings: given(object({ body }), () => heldSettingsSchema(table)),
          archive: archiveSchema(object(member)),
          best: specimen,
        });
      }),
      champion: specimen,
      row: object({
        ...rowFields(known),
        species: whole(1),
        lineages: list(LINEAGE, 1),
        leader: whole(1),
        coverage: SHARE,
        qdScore: number(0),
      }),
    };
  });
}
