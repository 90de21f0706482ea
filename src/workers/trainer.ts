/** Holds the page's run and trains it on request. It lives in a worker, so the store gets only summaries. */
import type { Recipe } from '../core/recipe';
import type { Evolution, LabTypes, Pool } from '../core/training/evolution';
import type { LogLine } from '../core/training/history';
import { advanceRun, hashRun, newRun, type Run, turnOf } from '../core/training/run';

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

export interface Trainer<L extends LabTypes> {
  /** Starts a new run. Work on the one before is given up, and its calls fail. */
  start(recipe: Recipe<L['settings']>): Promise<void>;
  /** `recipe` is the run's own, with any new changes for generations to come. */
  advance(recipe: Recipe<L['settings']>, until: Until): Promise<Report<L>>;
  /** The latest generation. */
  scene(): Promise<L['scene']>;
  hash(): Promise<{ generations: number; hash: string }>;
}

/** Progress is worth a message only in a generation that takes longer than this. */
const PROGRESS_GAP_MS = 100;

export function createTrainer<L extends LabTypes>(
  evolution: Evolution<L>,
  pool: Pool,
  onProgress: (share: number) => void,
): Trainer<L> {
  let current: Run<L> | null = null;
  let work = new AbortController();
  const opened = (): Run<L> => {
    if (!current) throw new Error('No run has been started.');
    return current;
  };

  return {
    async start(recipe) {
      work.abort();
      work = new AbortController();
      current = newRun(recipe);
    },

    async advance(recipe, until) {
      const { signal } = work;
      const began = performance.now();
      const rows: L['row'][] = [];
      const log: LogLine[] = [];
      let run = { ...opened(), recipe };
      let frames = 0;
      let newChampion = false;
      let quietUntil = 0;
      const report = (share: number): void => {
        if (signal.aborted || performance.now() < quietUntil) return;
        quietUntil = performance.now() + PROGRESS_GAP_MS;
        onProgress(share);
      };
      do {
        quietUntil = performance.now() + PROGRESS_GAP_MS;
        const step = await advanceRun(evolution, pool, run, { signal, onProgress: report });
        signal.throwIfAborted();
        current = run = step.run;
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

    async scene() {
      const run = opened();
      if (!run.champion) throw new Error('No generation has been scored.');
      return evolution.scene(run.champion, run.state, turnOf(run, run.generations - 1));
    },

    async hash() {
      return { generations: opened().generations, hash: hashRun(opened()) };
    },
  };
}
