/** A share link in place of a run file. The run is computed again here, and the link's host is never asked. */

import { saveRun } from '../../core/format/save-run';
import type { Saved } from '../../core/format/saved';
import { PASS_MODULE } from '../../core/input-error';
import { findLab, type Lab, loadStepper, loadTask } from '../../core/lab/lab';
import type { Recipe } from '../../core/recipe';
import { advanceRun } from '../../core/training/loop';
import type { Run } from '../../core/training/run';
import type { Task } from '../../core/training/task';
import type { Route } from '../../persistence/link';
import { checkNamesRun, planLink } from '../../persistence/link-run';
import { withPool } from '../../workers/node-pool';
import { Progress } from '../terminal/progress';

/** What is known of a link's run before it is computed. */
export interface Expected {
  readonly task: Task;
  readonly recipe: Recipe;
  readonly generations: number;
  /** For a link: so many of them come from a shipped run's file, and the rest are computed. */
  readonly stored?: number;
}

/** How to compute a link's run. Without `tell`, a terminal shows the progress. */
export interface LinkOptions {
  readonly workers?: number;
  /** The URLs of the user's modules. */
  readonly modules?: readonly string[];
  readonly signal?: AbortSignal;
  /** Throws for whatever else the command was given wrongly, so that nobody waits for the run only to hear that. */
  check?(expected: Expected): unknown;
  tell?(event: { readonly kind: 'progress'; readonly share: number; readonly note: string }): void;
}

/**
 * `compute` gives the run as the page has it once the link has opened. Nothing is `expected` of a lab with no population.
 * `readShipped` gives a run that ships.
 */
export async function readLink(
  labs: readonly Lab[],
  { lab, query }: Route,
  readShipped: (name: string) => Promise<Run>,
  options: LinkOptions,
): Promise<{ expected?: Expected; compute(): Promise<Saved> }> {
  const { shipped = [] } = findLab(labs, lab, PASS_MODULE);
  checkNamesRun(query);
  const stepper = await loadStepper(labs, lab);
  if (stepper) return { compute: async () => stepper.save(stepper.follow(query)) };

  const task = await loadTask(labs, lab);
  const { from, generations } = await planLink(task, shipped, query, readShipped);
  if (from.generations === 0 && !new URLSearchParams(query).has('gen')) {
    console.error('note: The link has no gen, so this is generation 0. If the shell cut it at a &, put it in quotes.');
  }
  return {
    expected: { task, recipe: from.recipe, generations, stored: from.generations },
    compute: async () => saveRun(task, await computed(task, from, generations, options)),
  };
}

async function computed(task: Task, from: Run, generations: number, options: LinkOptions): Promise<Run> {
  if (from.generations === generations) return from;
  const { workers, modules, signal, tell } = options;
  const progress = new Progress(!tell);
  let run = from;
  try {
    await withPool(
      task.lab,
      workers,
      async (pool) => {
        signal?.addEventListener('abort', () => pool.close());
        while (run.generations < generations) {
          const share = (run.generations - from.generations) / (generations - from.generations);
          const note = `recomputing the link: generation ${run.generations} of ${generations - 1}`;
          progress.update(share, note);
          tell?.({ kind: 'progress', share, note });
          signal?.throwIfAborted();
          run = (await advanceRun(task, pool, run, { signal })).run;
        }
      },
      modules,
    );
  } catch (error) {
    throw signal?.aborted ? new Error('Stopped before the link was recomputed, so there is no run to keep.') : error;
  } finally {
    progress.stop();
  }
  return run;
}
