/** A run in the figures that the command prints and experiments compare. */
import { settingsAt } from '../recipe';
import { turnFor } from './champion';
import { validate } from './jobs';
import { isFresh } from './metric';
import type { Row } from './row';
import { type Run, turnOf } from './run';
import type { State } from './state';
import type { Task } from './task';
import { costOf, PASS_SHARE } from './validation';

/**
 * The score of the run's best on the metric's scale, its progress if that score is a formula's, and whether the run has
 * succeeded. It must have a generation.
 */
export function standingOf(task: Task, run: Run): { best: number; progress?: number; succeeded: boolean } {
  const { best, validated } = run.state as State;
  const turn = turnOf(run, run.generations - 1);
  const fresh = isFresh(task.metric, turn.settings);
  const { score, progress, share } =
    fresh && validated === null
      ? validate(task, { kind: 'validation', turn: turnFor(best, turn), genome: best.genome })
      : { ...best, share: validated ?? 0 };
  const succeeded = fresh ? (task.metric.passes?.(score, share) ?? share >= PASS_SHARE) : run.firstSolved !== null;
  return { best: score, ...(progress !== undefined && { progress }), succeeded };
}

/** The attempts that the run has been charged, as a sweep's `cost` counts them. */
export function evaluationsOf({ metric }: Task, { recipe, generations }: Pick<Run, 'recipe' | 'generations'>): number {
  const changed = new Set(recipe.changes.map(({ generation }) => generation));
  let settings = recipe.settings;
  let cost = 0;
  for (let generation = 0; generation < generations; generation++) {
    if (changed.has(generation)) settings = settingsAt(recipe, generation);
    cost += costOf(metric, settings, generation);
  }
  return cost;
}

/** A line of `train --json`. */
export function lineOf(row: Row): Record<string, unknown> {
  const { generation, best, mean, finished, species, coverage, qdScore, boosted, validated, progress = best } = row;
  const fields = { generation, best, mean, finished, species, coverage, qdScore, boosted, validated, progress };
  const pool = { poolEdits: row.poolEdits, poolObstacles: row.poolObstacles };
  return Object.fromEntries(
    Object.entries({ ...fields, ...pool }).filter(([, value]) => value !== undefined && value !== null),
  );
}

/** What the summary of `train --json` says of a run that has a generation. */
export function summariseRun(task: Task, run: Run): Record<string, unknown> {
  const { validated } = run.state as State;
  const coverage = run.rows.at(-1)?.coverage;
  const { best, progress = best } = standingOf(task, run);
  return {
    best,
    progress,
    ...task.summary?.(run, turnOf(run, run.generations - 1)),
    ...(validated !== null && { validated }),
    ...(coverage !== undefined && { coverage }),
  };
}
