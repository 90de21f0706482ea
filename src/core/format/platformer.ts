import * as v from 'valibot';
import { TEXT } from '../json-file';
import { ENDINGS } from '../platform/engine';
import type { Settings, SettingsTable } from '../settings';
import { NOBODY } from '../training/individual';
import { given, list, number, object, SHARE, typedArray, whole } from './fields';
import { genomeSchema } from './genome';
import { optimizerSchema } from './optimizer';
import { SEED } from './recipe';
import { championFields, rowFields, runSchema } from './run';

interface Lab<S extends Settings> {
  readonly table: SettingsTable<S>;
  /** How many kinds of founder there are. */
  readonly archetypes: number;
  /** The length of a genome, which no change in mid-run alters. */
  genesOf(settings: S): number;
}

export function platformerRunSchema<S extends Settings>({ table, archetypes, genesOf }: Lab<S>) {
  return runSchema(table, (known) => {
    const genes = genesOf(known.settings);
    const genome = genomeSchema(genes);
    const agent = object({ ...championFields(known), genome });
    const validated = v.nullable(SHARE);
    const population = (size: number) =>
      object({
        genomes: list(genome),
        scores: typedArray(Float64Array, size),
        endings: typedArray(Uint8Array, size, { min: 0, max: ENDINGS.length - 1, integer: true }),
        endColumns: typedArray(Uint16Array, size),
        endRows: typedArray(Uint8Array, size),
        finishes: typedArray(Uint16Array, size),
        ids: typedArray(Float64Array, size, { min: 0, max: known.lastId, integer: true }),
        parents: typedArray(Float64Array, 2 * size, { min: NOBODY, max: known.lastId, integer: true }),
        ancestry: typedArray(Float32Array, archetypes * size, { min: 0, max: 1 }),
      });
    return {
      state: given(object({ population: object({ genomes: list(v.unknown(), 2) }) }), ({ population: { genomes } }) =>
        object({
          population: population(genomes.length),
          optimizer: optimizerSchema(genes),
          task: TEXT,
          champion: whole(0, genomes.length - 1),
          best: agent,
          validated,
          hardLevels: list(SEED),
          firstFinish: v.nullable(known.generation),
        }),
      ),
      champion: agent,
      row: object({ ...rowFields(known), finished: whole(), validated, diversity: number(0), graves: list(whole()) }),
    };
  });
}
