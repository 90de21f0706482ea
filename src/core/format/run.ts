/** What the stored runs of all labs that evolve a population have in common. */

import * as v from 'valibot';
import { NUMBER, SWITCH, TEXT } from '../json-file';
import type { Recipe } from '../recipe';
import { settingsAt } from '../recipe';
import type { Settings, SettingsTable } from '../settings';
import { MAX_REIGNS, MAX_ROWS } from '../training/history';
import { individualId } from '../training/individual';
import { given, list, nothing, object, oneOf, rising, type Schema, SHARE, whole } from './fields';
import { changesSchema, recipeSchema } from './recipe';

/** What a lab's own parts are checked against. */
export interface Known {
  readonly recipe: Recipe;
  /** The settings of the last generation that is done. */
  readonly latest: Settings;
  /** A generation that is done. */
  readonly generation: Schema<number>;
  /** No individual so far has a higher one. */
  readonly lastId: number;
}

interface Parts<State, Champion, Row> {
  readonly state: Schema<State>;
  readonly champion: Schema<Champion>;
  readonly row: Schema<Row>;
}

/** Beyond this, ids would no longer be exact. */
const MAX_GENERATIONS = Math.floor(Number.MAX_SAFE_INTEGER / individualId(1, 0));

export const LINEAGES = list(
  v.pipe(
    list(whole(), 3, 3) as Schema<[id: number, parent: number, size: number]>,
    v.check(([id, parent, size]) => parent < id && size > 0, 'must be a species, an older one or 0, and a size'),
  ),
  1,
);

/** The fields of every lab's rows. */
export function rowFields({ generation }: Known) {
  return { generation, best: NUMBER, mean: NUMBER, median: NUMBER, low: NUMBER, high: NUMBER, boosted: SWITCH };
}

/** The fields of every lab's champions. */
export function championFields({ lastId }: Known) {
  return { id: whole(0, lastId), score: NUMBER };
}

export function runSchema<S extends Settings, State, Champion, Row extends { generation: number }>(
  table: SettingsTable<S>,
  partsOf: (known: Known) => Parts<State, Champion, Row>,
) {
  const head = { recipe: recipeSchema(table), generations: whole(0, MAX_GENERATIONS) };
  return given(object({ ...head, origin: v.unknown() }), ({ recipe, generations, origin }) => {
    const last = generations - 1;
    const generation = generations > 0 ? whole(0, last) : v.never('cannot be there while generations is 0');
    const { state, champion, row } = partsOf({
      recipe,
      latest: settingsAt(recipe, last),
      generation,
      lastId: individualId(generations, 0) - 1,
    });
    const onceBegun = <T>(schema: Schema<T>): Schema<T | null> =>
      generations > 0 ? schema : nothing('while generations is 0');
    const reign = given(object({ from: generation }), ({ from }) =>
      object({ from: generation, to: whole(from, last), champion }),
    );
    return object({
      ...head,
      state: onceBegun(state),
      champion: onceBegun(champion),
      firstSolved: v.optional(v.nullable(generation), null),
      reigns: rising('from', list(reign, 0, MAX_REIGNS)),
      rows: v.pipe(
        rising('generation', list(row, Math.min(generations, 1), MAX_ROWS + 1)),
        // The row that a fork leaves from may have been thinned out.
        v.check(
          (rows) => origin !== null || (rows.at(-1)?.generation ?? -1) === last,
          `must end at generation ${last}, as generations is ${generations}`,
        ),
      ),
      log: list(object({ generation, text: TEXT })),
      origin: v.nullable(originSchema(table, recipe, generation)),
    });
  });
}

/** A fork from an older version lacks the optional fields. */
function originSchema<S extends Settings>(table: SettingsTable<S>, recipe: Recipe<S>, generation: Schema<number>) {
  const row = object({
    generation: whole(),
    best: NUMBER,
    median: NUMBER,
    progress: v.optional(NUMBER),
    validated: v.optional(v.nullable(SHARE)),
    solved: v.optional(SWITCH),
  });
  return object({
    generation,
    rows: rising('generation', list(row, 1, MAX_ROWS + 1)),
    key: v.optional(oneOf(Object.keys(table.rows))),
    changes: v.optional(changesSchema(table, recipe)),
  });
}
