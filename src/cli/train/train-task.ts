/** `train` for a lab that evolves a population in the pool. */

import { deserialize, serialize } from 'node:v8';
import { hashRun } from '../../core/format/hash';
import { optimizersOf, saveRun } from '../../core/format/save-run';
import { formatSaved } from '../../core/format/saved';
import { findLab, type Lab } from '../../core/lab/lab';
import { checkSolvable } from '../../core/library/rules';
import { OPTIMIZERS } from '../../core/optimizers/optimizers';
import { chosenSettings, type Recipe, recordChanges, settingsAt } from '../../core/recipe';
import type { Settings } from '../../core/settings';
import { idleNotes, withSettings } from '../../core/settings';
import { formatLogLine } from '../../core/training/change-words';
import { advanceRun } from '../../core/training/loop';
import type { Pool } from '../../core/training/pool';
import { newRun, type Run } from '../../core/training/run';
import { evaluationsOf, lineOf, summariseRun } from '../../core/training/summary';
import type { Task } from '../../core/training/task';
import { fixed } from '../../core/words';
import { withPool } from '../../workers/node-pool';
import type { WorkerPool } from '../../workers/pool';
import { readRunFile } from '../files/run-file';
import type { Expected } from '../files/run-link';
import type { CommandLab } from '../lab-command';
import {
  type ActiveRun,
  drive,
  freshRecipe,
  NOTHING_TO_KEEP,
  type Reporter,
  type TrainEvent,
  type TrainOptions,
} from './driver';
import { tellSlowNotes } from './slow-notes';

/** Where this command's training stands. `frames` and `seconds` count from its start. */
interface Standing {
  readonly run: Run;
  readonly frames: number;
  readonly seconds: number;
}

export async function trainTask(
  labs: readonly CommandLab[],
  task: Task,
  options: TrainOptions,
  reporter: Reporter,
): Promise<void> {
  const { lab, table } = task;
  if (options.untilSolved) checkSolvable(task, '--until-solved');
  const run: Run =
    options.resume === undefined
      ? newRun(freshRecipe(table, options))
      : await resumedRun(labs, lab, options.resume, options, reporter);
  const settings = settingsAt(run.recipe, run.generations);
  for (const text of [
    ...(await labNotes(findLab(labs, lab), options, settings)),
    ...idleNotes(table, options.set ?? [], settings),
  ]) {
    reporter.tell({ kind: 'log', text });
  }
  const train = (pool: WorkerPool): Promise<void> => {
    // This fails the jobs that are under way, and with them their generation.
    reporter.signal.addEventListener('abort', () => pool.close());
    return drive(activeRunOf(task, pool, run, reporter.signal), options, reporter);
  };
  await Promise.all([
    withPool(lab, options.workers, train, options.modules),
    tellSlowNotes(findLab(labs, lab), settings, reporter),
  ]);
}

/** What a thread that had to be ended would have told last, from its latest snapshot. */
export function* lastEvents(
  task: Task,
  snapshot: Uint8Array,
  { out, untilSolved }: TrainOptions,
): Iterable<TrainEvent> {
  const standing: Standing = deserialize(snapshot);
  if (standing.run.state === null) throw new Error(NOTHING_TO_KEEP);
  if (out !== undefined) yield { kind: 'save', text: formatSaved(saveRun(task, standing.run)) };
  yield { kind: 'summary', summary: { ...summaryOf(task, standing), ...(untilSolved && { solved: false }) } };
}

async function labNotes(
  lab: CommandLab,
  { files = {}, set = [] }: TrainOptions,
  settings: Settings,
): Promise<string[]> {
  const command = await lab.command?.();
  const given = set.map(([key]) => key);
  const flags = command?.fileFlags?.filter(({ name }) => name in files) ?? [];
  const ofFiles = flags.flatMap(({ name, notes }) => notes?.(files[name], settings, given) ?? []);
  return [...ofFiles, ...(command?.notes?.(settings) ?? [])];
}

async function resumedRun(
  labs: readonly Lab[],
  lab: string,
  path: string,
  { set = [], workers, modules }: TrainOptions,
  reporter: Reporter,
): Promise<Run> {
  const changed = ({ task: { table }, recipe, generations }: Expected): Recipe => {
    const settings = withSettings(table, chosenSettings(recipe, generations), set);
    return recordChanges(table, recipe, generations, Object.fromEntries(set.map(([key]) => [key, settings[key]])));
  };
  const { task, run } = await readRunFile(labs, path, lab, { workers, modules, check: changed, ...reporter });
  return { ...run, recipe: changed({ task, ...run }) };
}

function activeRunOf(task: Task, pool: Pool, from: Run, signal: AbortSignal): ActiveRun {
  let run = from;
  let frames = 0;
  const { metric } = task;
  const goalOf = (generation: number): string => metric.goal(settingsAt(run.recipe, generation));
  return {
    success: metric.success(settingsAt(run.recipe, run.generations)),
    isSolved: () => run.firstSolved !== null && goalOf(run.generations - 1) === goalOf(run.generations),
    async step(log) {
      const step = await advanceRun(task, pool, run, { signal });
      const { generation, best } = step.row;
      run = step.run;
      frames += step.frames;
      for (const line of step.log) log(formatLogLine(task, run.recipe, line));
      return {
        line: lineOf(step.row),
        note: `generation ${generation}, best ${fixed(best, 2)}`,
      };
    },
    isEmpty: () => run.state === null,
    save: () => saveRun(task, run),
    summary: (seconds) => summaryOf(task, { run, frames, seconds }),
    summaryPlays: () => task.module !== undefined && run.state?.validated === null,
    ...(hasOwnOptimizer(run) && { snapshot: (seconds) => serialize({ run, frames, seconds } satisfies Standing) }),
  };
}

function hasOwnOptimizer({ recipe }: Run): boolean {
  return optimizersOf(recipe).some((name) => OPTIMIZERS[name].version !== undefined);
}

function summaryOf(task: Task, { run, frames, seconds }: Standing): Record<string, unknown> {
  return {
    lab: task.lab,
    seed: run.recipe.seed,
    generations: run.generations,
    ...summariseRun(task, run),
    ...((task.module || hasOwnOptimizer(run)) && {
      evaluations: evaluationsOf(task, run),
      firstSolved: run.firstSolved,
    }),
    frames,
    seconds,
    hash: hashRun(task, run),
  };
}
