/** `train` for a lab that evolves a population in the pool. */
import { chosenSettings, recordChanges, settingsAt } from '../core/recipe';
import { withSettings } from '../core/settings';
import type { Evolution, Pool } from '../core/training/evolution';
import { formatLogLine } from '../core/training/history';
import { advanceRun, hashRun, newRun, type Run, turnOf } from '../core/training/run';
import { saveRun } from '../core/training/saved-run';
import { bodyNotes } from './body';
import { type Audience, type Course, freshRecipe, idleNotes, runCourse, type TrainOptions } from './course';
import { withPool } from './node-pool';
import { readRunFile } from './run-file';

export async function trainEvolution(evolution: Evolution, options: TrainOptions, audience: Audience): Promise<void> {
  const { lab, table } = evolution;
  const run: Run =
    options.resume === undefined ? newRun(freshRecipe(table, options)) : await resumedRun(lab, options.resume, options);
  const settings = settingsAt(run.recipe, run.generations);
  for (const text of [...bodyNotes(options, settings), ...idleNotes(table, options, settings)]) {
    audience.tell({ kind: 'log', text });
  }
  await withPool(lab, options.workers, (pool) => {
    // This fails the jobs that are under way, and with them their generation.
    audience.signal.addEventListener('abort', () => pool.close());
    return runCourse(courseOf(evolution, pool, run, audience.signal), options, audience);
  });
}

async function resumedRun(lab: string, path: string, { set = [] }: TrainOptions): Promise<Run> {
  const { evolution, run } = await readRunFile(path, lab);
  const settings = withSettings(evolution.table, chosenSettings(run.recipe, run.generations), set);
  const values = Object.fromEntries(set.map(([key]) => [key, settings[key]]));
  return { ...run, recipe: recordChanges(evolution.table, run.recipe, run.generations, values) };
}

function courseOf(evolution: Evolution, pool: Pool, from: Run, signal: AbortSignal): Course {
  let run = from;
  let frames = 0;
  return {
    async step(log) {
      const step = await advanceRun(evolution, pool, run, { signal });
      const { generation, best, mean } = step.row;
      run = step.run;
      frames += step.frames;
      for (const line of step.log) log(formatLogLine(line));
      return {
        line: { generation, best, mean, ...evolution.line(step.row) },
        note: `generation ${generation}, best ${best.toFixed(2)}`,
      };
    },
    isEmpty: () => run.state === null,
    save: () => saveRun(evolution, run),
    summary: (seconds) => ({
      lab: evolution.lab,
      seed: run.recipe.seed,
      generations: run.generations,
      ...evolution.summary(run, turnOf(run, run.generations - 1)),
      frames,
      seconds,
      hash: hashRun(run),
    }),
  };
}
