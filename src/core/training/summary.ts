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

/** The score of the run's best on the metric's scale, and whether the run has succeeded. It must have a generation. */
export function standingOf(task: Task, run: Run): { best: number; succeeded: boolean } {
  const { best, validated } = run.state as State;
  const turn = turnOf(run, run.generations - 1);
  if (!isFresh(task.metric, turn.settings)) return { best: best.score, succeeded: run.firstSolved !== null };
  const { score, share } =
    validated === null
      ? validate(task, { kind: 'validation', turn: turnFor(best, turn), genome: best.genome })
      : { score: best.score, share: validated };
  return { best: score, succeeded: task.metric.passes?.(score, share) ?? share >= PASS_SHARE };
}

/** The attempts that the run has been charged, as a sweep's `cost` counts them. */
export function evaluationsOf({ metric }: Task, { recipe, generations }: Run): number {
  let cost = 0;
  for (let generation = 0; generation < generations; generation++) {
    cost += costOf(metric, settingsAt(recipe, generation), generation);
  }
  return cost;
}

/** A line of `train --json`. */
export function lineOf(row: Row): Record<string, unknown> {
  const { generation, best, mean, finished, species, coverage, qdScore, boosted, validated } = row;
  const fields = { generation, best, mean, finished, species, coverage, qdScore, boosted, validated };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined && value !== null));
}

/** What the summary of `train --json` says of a run that has a generation. */
export function summariseRun(task: Task, run: Run): Record<string, unknown> {
  const { validated } = run.state as State;
  const coverage = run.rows.at(-1)?.coverage;
  return {
    best: standingOf(task, run).best,
    ...task.summary?.(run, turnOf(run, run.generations - 1)),
    ...(validated !== null && { validated }),
    ...(coverage !== undefined && { coverage }),
  };
}
