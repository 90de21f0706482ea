/** A share link in place of a run file. The run is computed again here, and the link's host is never asked. */

import type { Saved } from '../../core/format/saved';
import { saveRun } from '../../core/format/task-run';
import { InputError, PASS_MODULE } from '../../core/input-error';
import { findLab, type Lab, loadStepper, loadTask } from '../../core/lab/lab';
import { type Recipe, sharePast } from '../../core/recipe';
import { parseWhole } from '../../core/settings';
import { GRID_CELLS } from '../../core/training/behaviour';
import { advanceRun } from '../../core/training/loop';
import { newRun, type Run } from '../../core/training/run';
import type { Task } from '../../core/training/task';
import {
  checkLinkLength,
  parseLink,
  parseRoute,
  type Route,
  SHIPPED_KEY,
  spellOutShipped,
} from '../../persistence/link';
import { withPool } from '../../workers/node-pool';
import { Progress } from '../terminal/progress';

/** What is known of a link's run before it is computed. */
export interface Expected {
  readonly task: Task;
  readonly recipe: Recipe;
  readonly generations: number;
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

/** These pick what the stage replays, and are no part of the run. The first two name a cell of the grid. */
const CELL_KEYS = ['gait', 'cell'];
const REPLAY_KEYS = [...CELL_KEYS, 'tour'];

/** Null unless the text looks like a link. It may come wrapped, quoted or escaped, as mail, chats and shells leave it. */
export function routeIn(text: string): Route | null {
  const hash = /(?:^\W*#|#\/|:\/\/[^#]*#).*/s.exec(text)?.[0].replace(/^[^#]*/, '');
  if (hash === undefined) {
    if (!/^\W*https?:\/\//i.test(text)) return null;
    throw new InputError('This address has no #, so it names no run. Nothing is fetched: give a share link or a file.');
  }
  checkLinkLength(hash);
  const bare = hash
    .replace(/\s*[\r\n]\s*|\\/g, '')
    .replaceAll('&amp;', '&')
    // Only a drawing's name can end in such marks by itself.
    .replace(/(=[\w.-]*\w)[\s.,;!)>\]"'`”’]+$/, '$1')
    .replace(/[\s>"`”]+$/, '');
  return parseRoute(bare);
}

/** The cell of the grid whose holder a link puts on the stage, if any. */
export function cellIn({ query }: Route): number | null {
  const params = new URLSearchParams(query);
  const key = CELL_KEYS.find((each) => params.has(each));
  return key ? parseWhole(key, params.get(key) ?? '', 0, GRID_CELLS - 1) : null;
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
  const found = findLab(labs, lab, PASS_MODULE);
  const given = new URLSearchParams(query);
  const start = given.has(SHIPPED_KEY) ? spellOutShipped(found.shipped ?? [], query) : null;
  if (!start && !given.has('seed')) {
    throw new InputError('It has no seed, so it names no one run. Share, on the page, gives a link that has one.');
  }
  const stepper = await loadStepper(labs, lab);
  if (stepper) return { compute: async () => stepper.save(stepper.follow(query)) };

  const task = await loadTask(labs, lab);
  const params = new URLSearchParams(start?.query ?? query);
  for (const key of REPLAY_KEYS) params.delete(key);
  const { recipe, generation } = parseLink(task, params.toString());
  const upTo = (generations: number, from: Run) => ({
    expected: { task, recipe, generations },
    compute: async () => saveRun(task, await computed(task, from, generations, options)),
  });
  if (!start) {
    if (!params.has('gen')) {
      console.error(
        'note: The link has no gen, so this is generation 0. If the shell cut it at a &, put it in quotes.',
      );
    }
    return upTo(generation + 1, newRun(recipe));
  }
  const run = await readShipped(start.run.name);
  if (!sharePast(recipe, run.recipe, run.generations)) {
    throw new InputError(`This run is trained already, so a change must be at generation ${run.generations} or later.`);
  }
  const generations = params.has('gen') ? generation + 1 : run.generations;
  return upTo(generations, generations < run.generations ? newRun(recipe) : { ...run, recipe });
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
