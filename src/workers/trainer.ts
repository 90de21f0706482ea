/** Holds the page's run and trains it on request. It lives in a worker, so the store gets only summaries. */

import { saveRun } from '../core/format/save-run';
import type { Saved } from '../core/format/saved';
import type { Change, Recipe } from '../core/recipe';
import { forkRun } from '../core/training/fork';
import type { LogLine } from '../core/training/history';
import type { LabTypes } from '../core/training/lab-types';
import { advanceRun } from '../core/training/loop';
import { Past } from '../core/training/past';
import type { Pool, Watcher } from '../core/training/pool';
import { newRun, type Run, turnOf } from '../core/training/run';
import type { Task } from '../core/training/task';
import { type Analysis, createAnalysis } from './analysis';

/** At least one generation is run, and then more until one of these holds. */
export interface Until {
  readonly milliseconds: number;
  /** The run has this many generations. */
  readonly generations?: number;
  readonly newChampion?: boolean;
}

/** What some generations added. */
export interface Report<L extends LabTypes> {
  readonly generations: number;
  readonly rows: readonly L['row'][];
  readonly log: readonly LogLine[];
  readonly newChampion: boolean;
  readonly frames: number;
  readonly milliseconds: number;
}

/** A run without its heavy parts. */
export type Overview<L extends LabTypes> = Pick<Run<L>, 'recipe' | 'generations' | 'rows' | 'log' | 'origin'>;

/** The open run is first carried on to generation `horizon`, if it is short of it, to have something to compare with. */
export interface Fork {
  readonly fork: number;
  readonly change: Omit<Change, 'generation'>;
  readonly horizon: number;
}

/** A saved run may still be on its way, so that its ticket can cancel it meanwhile. */
type Source = { readonly saved: Promise<Saved> } | Fork;

/** A number of the caller's choosing, by which progress is reported and work is cancelled. */
export type Ticket = number;

/** What the trainer tells the page unasked. */
export interface PageEvents {
  progress(share: number, ticket?: Ticket): void;
}

export interface Trainer<L extends LabTypes> {
  /** Starts a new run. Work on the one before is given up, and its calls fail. */
  start(recipe: Recipe<L['settings']>): Promise<void>;
  /** Readies a run, and leaves the open one as it is. */
  prepare(ticket: Ticket, source: Source): Promise<Overview<L>>;
  /** As `start`, with the run that was prepared. */
  adopt(): Promise<void>;
  /** `recipe` is the run's own, with any new changes for generations to come. So it is in `saved`. */
  advance(recipe: Recipe<L['settings']>, until: Until): Promise<Report<L>>;
  /** Has `advance` answer now, and gives up the generation under way. Generation 0 goes on, as a run shows nothing without it. */
  halt(): Promise<void>;
  /** The latest generation. */
  scene(): Promise<L['scene']>;
  hash(): Promise<{ generations: number; hash: string }>;
  saved(recipe: Recipe<L['settings']>): Saved & Run<L>;
  analyse(ticket: Ticket, method: keyof Analysis<L>, args: readonly unknown[]): Promise<unknown>;
  cancel(ticket: Ticket): Promise<void>;
}

/** Progress is worth a message only in work that takes longer than this. */
const PROGRESS_GAP_MS = 100;

/** `onProgress` gets no ticket for training itself. */
export function createTrainer<L extends LabTypes>(
  task: Task<L>,
  pool: Pool,
  onProgress: (share: number, ticket?: Ticket) => void,
): Trainer<L> {
  let current: Run<L> | null = null;
  let prepared: Run<L> | null = null;
  let past = new Past(task, pool);
  let work = new AbortController();
  /** Of the latest call of `advance`. */
  let slice = new AbortController();
  const tickets = new Map<Ticket, AbortController>();

  function opened(): Run<L> {
    if (!current) throw new Error('No run has been started.');
    return current;
  }

  function open(run: Run<L> | null): void {
    for (const controller of [work, slice, ...tickets.values()]) controller.abort();
    work = new AbortController();
    past = new Past(task, pool);
    current = run;
  }

  function watch(signal: AbortSignal, ticket?: Ticket): Watcher {
    let quietUntil = performance.now() + PROGRESS_GAP_MS;
    return {
      signal,
      onProgress(share) {
        if (signal.aborted || performance.now() < quietUntil) return;
        quietUntil = performance.now() + PROGRESS_GAP_MS;
        onProgress(share, ticket);
      },
    };
  }

  async function withTicket<T>(ticket: Ticket, use: (watcher: Watcher) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    tickets.set(ticket, controller);
    try {
      const answer = await use(watch(controller.signal, ticket));
      controller.signal.throwIfAborted();
      return answer;
    } finally {
      tickets.delete(ticket);
    }
  }

  async function obtain(source: Source, watcher: Watcher): Promise<Run<L>> {
    if ('saved' in source) {
      // A new run needs no schemas, so they are no part of the first load.
      const [{ restoreRun }, saved] = await Promise.all([import('../core/format/task-run'), source.saved]);
      return restoreRun(task, saved);
    }
    let run = opened();
    const then = await past.recall(run, source.fork, watcher);
    while (run.generations <= source.horizon) {
      watcher.onProgress?.((run.generations - source.fork) / (source.horizon + 1 - source.fork));
      run = (await advanceRun(task, pool, run, { signal: watcher.signal })).run;
    }
    return forkRun(task, run, then, source.change);
  }

  return {
    start: async (recipe) => open(newRun(recipe)),

    async prepare(ticket, source) {
      const run = await withTicket(ticket, (watcher) => obtain(source, watcher));
      prepared = run;
      const { recipe, generations, rows, log, origin } = run;
      return { recipe, generations, rows, log, origin };
    },

    async adopt() {
      open(prepared);
      prepared = null;
    },

    async advance(recipe, until) {
      const { signal } = work;
      slice = new AbortController();
      const halted = slice.signal;
      const began = performance.now();
      const rows: L['row'][] = [];
      const log: LogLine[] = [];
      let run = { ...opened(), recipe };
      let frames = 0;
      let newChampion = false;
      do {
        const step = await advanceRun(task, pool, run, watch(halted)).catch((error: unknown) => {
          if (!halted.aborted) throw error;
        });
        signal.throwIfAborted();
        if (!step) break;
        current = run = step.run;
        past.pass(run);
        rows.push(step.row);
        log.push(...step.log);
        frames += step.frames;
        newChampion ||= step.newChampion;
      } while (
        performance.now() - began < until.milliseconds &&
        run.generations < (until.generations ?? Infinity) &&
        !(until.newChampion && newChampion)
      );
      return { generations: run.generations, rows, log, newChampion, frames, milliseconds: performance.now() - began };
    },

    async halt() {
      if (current?.generations) slice.abort();
    },

    async scene() {
      const run = opened();
      if (!run.champion) throw new Error('No generation has been scored.');
      return task.scene(run.champion, run.state, turnOf(run, run.generations - 1));
    },

    async hash() {
      const run = opened();
      const { hashRun } = await import('../core/format/hash');
      return { generations: run.generations, hash: hashRun(task, run) };
    },
    saved: (recipe) => saveRun(task, { ...opened(), recipe }),

    analyse: (ticket, method, args) =>
      withTicket(ticket, (watcher) =>
        Reflect.apply(createAnalysis(task, opened(), past, watcher)[method], undefined, args),
      ),
    cancel: async (ticket) => tickets.get(ticket)?.abort(),
  };
}
