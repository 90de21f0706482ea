/** The training loop's one step, for any optimiser on any task. The page, the command and experiments all call it. */
import { settingsAt } from '../recipe';
import { logChange } from './change-words';
import { planGeneration } from './generation';
import { type LogLine, withLogLines, withReign, withRows } from './history';
import type { LabTypes } from './lab-types';
import { isFresh } from './metric';
import { type Pool, runJobs, type Watcher } from './pool';
import { type Run, turnOf } from './run';
import type { Task } from './task';

/** What one generation did. */
export interface Step<L extends LabTypes = LabTypes> {
  readonly run: Run<L>;
  readonly row: L['row'];
  readonly log: readonly LogLine[];
  readonly frames: number;
  readonly newChampion: boolean;
}

/** Breeds and scores the run's next generation. */
export async function advanceRun<L extends LabTypes>(
  task: Task<L>,
  pool: Pool,
  run: Run<L>,
  watcher: Watcher = {},
): Promise<Step<L>> {
  const generation = run.generations;
  const turn = turnOf(run, generation);
  const { settings } = turn;
  const changes = run.recipe.changes.filter((change) => change.generation === generation);
  const before = changes.length > 0 ? settingsAt(run.recipe, generation - 1) : settings;
  const plan = planGeneration(task, run.state && { state: run.state, settings: before }, turn, pool.workers);
  const { state, row, champion, frames, ...outcome } = plan.settle(await runJobs(pool, task.lab, plan.jobs, watcher));

  const { table, metric } = task;
  const sameGoal = before === settings || metric.goal(settings) === metric.goal(before);
  const firstSolved = (sameGoal ? run.firstSolved : null) ?? (metric.solves(row, settings) ? generation : null);
  const isFirstFinish = row.finished && (isFresh(metric, settings) ? state.firstFinish : firstSolved) === generation;
  const log = [
    ...changes.map((change) => logChange(table, change)),
    ...(isFirstFinish ? [`First finish: ${row.finished} of ${settings.population} reached the goal`] : []),
    ...outcome.log,
  ].map((text) => ({ generation, text }));
  const newChampion =
    champion.id !== run.champion?.id ||
    champion.score !== run.champion.score ||
    champion.progress !== run.champion.progress;
  const reign = run.reigns.at(-1);
  const goesOn = !newChampion && reign?.to === generation - 1;
  return {
    run: {
      recipe: run.recipe,
      generations: generation + 1,
      state,
      champion,
      firstSolved,
      reigns: goesOn
        ? run.reigns.with(-1, { ...reign, to: generation })
        : withReign(run.reigns, { from: generation, to: generation, champion }),
      rows: withRows(run.rows, [row]),
      log: withLogLines(run.log, log),
      origin: run.origin,
    },
    row,
    log,
    frames,
    newChampion,
  };
}
