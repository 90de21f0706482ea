/** `train` for a lab that evolves a population in the pool. */
import { chosenSettings, recordChanges, settingsAt } from '../core/recipe';
import { withSettings } from '../core/settings';
import type { Evolution, Pool } from '../core/training/evolution';
import { formatLogLine } from '../core/training/history';
import { advanceRun, hashRun, newRun, type Run, turnOf } from '../core/training/run';
import { saveRun } from '../core/training/saved-run';
import { noteTaskOfBody } from './body';
import { type Course, freshRecipe, runCourse, type TrainOptions } from './course';
import { withPool } from './node-pool';
import { readRunFile } from './run-file';

export async function trainEvolution(evolution: Evolution, options: TrainOptions): Promise<void> {
  const { lab, table } = evolution;
  const run: Run =
    options.resume === undefined ? newRun(freshRecipe(table, options)) : await resumedRun(lab, options.resume, options);
  const settings = settingsAt(run.recipe, run.generations);
  noteTaskOfBody(options, settings);
  const idle = table.idle?.(settings) ?? {};
  for (const [key] of options.set ?? []) if (key in idle) console.error(`${key} has no effect here. ${idle[key]}`);
  await withPool(lab, options.workers, (pool) => runCourse(courseOf(evolution, pool, run), options));
}

async function resumedRun(lab: string, path: string, { set = [] }: TrainOptions): Promise<Run> {
  const { evolution, run } = await readRunFile(path, lab);
  const settings = withSettings(evolution.table, chosenSettings(run.recipe, run.generations), set);
  const values = Object.fromEntries(set.map(([key]) => [key, settings[key]]));
  return { ...run, recipe: recordChanges(evolution.table, run.recipe, run.generations, values) };
}

function courseOf(evolution: Evolution, pool: Pool, from: Run): Course {
  let run = from;
  let frames = 0;
  return {
    async step(log) {
      const step = await advanceRun(evolution, pool, run);
      const { generation, best, mean } = step.row;
      run = step.run;
      frames += step.frames;
      for (const line of step.log) log(formatLogLine(line));
      return {
        line: { generation, best, mean, ...evolution.line(step.row) },
        note: `generation ${generation}, best ${best.toFixed(2)}`,
      };
    },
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
