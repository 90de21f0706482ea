import { type Change, recordChanges, settingsAt } from '../recipe';
import { byLabel, type SettingsTable } from '../settings';
import type { LabTypes } from './lab-types';
import type { Metric } from './metric';
import type { Run } from './run';

/**
 * A run that is `run` up to `then`, one of its earlier generations, and goes on from there with one setting changed.
 * The later changes of all other settings stay, so that the two runs differ in that one alone.
 */
export function forkRun<L extends LabTypes>(
  { table, metric }: { table: SettingsTable<L['settings']>; metric: Metric<L['settings']> },
  run: Run<L>,
  then: Run<L>,
  { key, value }: Omit<Change, 'generation'>,
): Run<L> {
  const { deferred: _, ...recipe } = run.recipe;
  const shared = then.generations - 1;
  const changes = recipe.changes.filter((change) => change.generation <= shared || change.key !== key);
  return {
    ...then,
    recipe: recordChanges(table, { ...recipe, changes }, shared + 1, { [key]: value }, byLabel(table)),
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
        ...(row.progress !== undefined && { progress: row.progress }),
        validated: row.validated ?? null,
        solved: metric.solves(row, settingsAt(recipe, row.generation)),
      })),
    },
  };
}
