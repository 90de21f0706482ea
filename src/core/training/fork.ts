import type { Yardstick } from '../experiment/yardstick';
import { type Change, recordChanges, settingsAt } from '../recipe';
import type { SettingsTable } from '../settings';
import type { LabTypes, Row } from './evolution';
import type { Run } from './run';

export type OriginRow = Pick<Row, 'generation' | 'best' | 'median' | 'validated'> & { readonly solved?: boolean };

/** Where a fork left its run, and how that run went on. */
export interface Origin {
  /** The last generation that the two share. */
  readonly generation: number;
  readonly rows: readonly OriginRow[];
  /** The setting that the fork changed, and the original's own changes. A fork from an older version has neither. */
  readonly key?: string;
  readonly changes?: readonly Change[];
}

/**
 * A run that is `run` up to `then`, one of its earlier generations, and goes on from there with one setting changed.
 * The later changes of all other settings stay, so that the two runs differ in that one alone.
 */
export function forkRun<L extends LabTypes>(
  { table, yardstick }: { table: SettingsTable<L['settings']>; yardstick: Yardstick<L['settings']> },
  run: Run<L>,
  then: Run<L>,
  { key, value }: Omit<Change, 'generation'>,
): Run<L> {
  const { deferred: _, ...recipe } = run.recipe;
  const shared = then.generations - 1;
  const changes = recipe.changes.filter((change) => change.generation <= shared || change.key !== key);
  return {
    ...then,
    recipe: recordChanges(table, { ...recipe, changes }, shared + 1, { [key]: value }),
    reigns: run.reigns
      .filter(({ from }) => from <= shared)
      .map((reign) => ({ ...reign, to: Math.min(reign.to, shared) })),
    rows: run.rows.filter(({ generation }) => generation <= shared),
    log: run.log.filter(({ generation }) => generation <= shared),
    origin: {
      generation: shared,
      key,
      changes: recipe.changes,
      rows: run.rows.map((row) => ({
        generation: row.generation,
        best: row.best,
        median: row.median,
        validated: row.validated ?? null,
        solved: yardstick.solves(row, settingsAt(recipe, row.generation)),
      })),
    },
  };
}
