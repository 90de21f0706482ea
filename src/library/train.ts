/** The library's `train`. This file's types are public. */
import { hashRun } from '../core/format/hash';
import { saveRun } from '../core/format/save-run';
import { formatSaved } from '../core/format/saved';
import { InputError, quote } from '../core/input-error';
import { type OptimizerDefinition, shown, type TaskDefinition } from '../core/library/definitions';
import { checkSolvable } from '../core/library/rules';
import { act } from '../core/neural/policy';
import { MAX_GENERATION, MAX_SEED } from '../core/recipe';
import { defaults, idleNotes, parseWhole, preset, withSettings } from '../core/settings';
import { advanceRun } from '../core/training/loop';
import type { Pool } from '../core/training/pool';
import { newRun, type Run, turnOf } from '../core/training/run';
import { policyOf, standaloneOf } from '../core/training/standalone';
import type { State } from '../core/training/state';
import { evaluationsOf, lineOf, standingOf } from '../core/training/summary';
import type { Task } from '../core/training/task';
import { onThreads, openSources } from './sources';

export interface TrainOptions {
  /** `'platformer'`, `'creature'`, the URL of a task's module, or what `defineTask` returned. */
  readonly task: string | URL | TaskDefinition;
  /** 1 by default. */
  readonly seed?: number;
  /** 100 by default. */
  readonly generations?: number;
  /** Ends the run early, once it is solved. */
  readonly untilSolved?: boolean;
  /** One of a lab's named sets of settings, which `settings` then change. */
  readonly preset?: string;
  /** As for `--set`. `optimizer` may also be what `defineOptimizer` returned, or the URL of its module. */
  readonly settings?: Readonly<Record<string, number | boolean | string | URL | OptimizerDefinition>>;
  /** In Node, for a lab or a URL: how many threads score genomes. One for each core by default. */
  readonly workers?: number;
  /** If it returns a promise, training waits for that. */
  onGeneration?(generation: Generation): unknown;
  /** Ends the run, and `train` gives the generations that are done. If there are none, it rejects. */
  readonly signal?: AbortSignal;
}

/** A line of `evolarium train --json`. */
export interface Generation {
  /** From 0. */
  readonly generation: number;
  readonly best: number;
  readonly mean: number;
  readonly [field: string]: unknown;
}

export interface TrainResult {
  /** The champion's score: with fresh episodes or levels, its mean in the validation ones. */
  readonly best: number;
  /** The same as the command gives for this task, seed, settings and length. */
  readonly hash: string;
  readonly generations: number;
  /** Episodes, counted as a sweep's `cost`. */
  readonly evaluations: number;
  /** The generation in which the run first succeeded. */
  readonly firstSolved: number | null;
  readonly champion: {
    /** The actions for an observation. */
    act(observation: ArrayLike<number>): number[];
    /** For a lab's champion, what `environment` takes. */
    readonly settings: Readonly<Record<string, unknown>>;
  };
  /** The text of a run file, for the command or the page. */
  save(): string;
}

const OPTIONS = [
  'task',
  'seed',
  'generations',
  'untilSolved',
  'preset',
  'settings',
  'workers',
  'onGeneration',
  'signal',
];
/** Training on this thread lets timers, input and painting in this often. */
const BREATH_MS = 30;

/** Evolves a network for a task. An error in mid-run has the run so far as its `result`. */
export async function train(options: TrainOptions): Promise<TrainResult> {
  checkOptions(options);
  const { untilSolved, onGeneration, signal } = options;
  const seed = parseWhole('seed', String(options.seed ?? 1), 0, MAX_SEED);
  const generations = parseWhole('generations', String(options.generations ?? 100), 1, MAX_GENERATION);
  const sources = await openSources(options.task, options.settings ?? {});
  const { task } = sources;
  if (untilSolved) checkSolvable(task, 'untilSolved');
  const base = options.preset === undefined ? defaults(task.table) : preset(task.table, options.preset);
  const settings = withSettings(task.table, base, sources.settings);
  for (const note of idleNotes(task.table, sources.settings, settings)) console.warn(note);
  let run = newRun({ seed, settings, changes: [] });

  async function evolve(pool: Pool): Promise<void> {
    let breathed = performance.now();
    while (run.generations < generations && !(untilSolved && run.firstSolved !== null)) {
      const step = await advanceRun(task, pool, run, { signal });
      run = step.run;
      await onGeneration?.(lineOf(step.row) as Generation);
      if (performance.now() - breathed < BREATH_MS) continue;
      await new Promise((resolve) => setTimeout(resolve));
      breathed = performance.now();
    }
  }

  try {
    signal?.throwIfAborted();
    await onThreads(sources, options.workers, evolve);
  } catch (error) {
    if (!run.state) throw error;
    if (!signal?.aborted) throw withResult(error, () => resultOf(task, run));
  }
  return resultOf(task, run);
}

function checkOptions(options: TrainOptions): void {
  if (typeof options !== 'object' || options === null) {
    throw new InputError(`train takes an object, as in train({ task }), not ${shown(options)}.`);
  }
  const stray = Object.keys(options).find((key) => !OPTIONS.includes(key));
  if (stray !== undefined) {
    throw new InputError(`train has no option ${quote(stray)}. The options are: ${OPTIONS.join(', ')}.`);
  }
}

/** The result is worked out only if it is asked for, since that may call the very function that failed. */
function withResult(error: unknown, get: () => TrainResult): unknown {
  if (error instanceof Error) Reflect.defineProperty(error, 'result', { get, configurable: true });
  return error;
}

function resultOf(task: Task, run: Run): TrainResult {
  const { best, validated } = run.state as State;
  const turn = turnOf(run, run.generations - 1);
  const policy = policyOf(task, best, turn);
  return {
    best: standingOf(task, run).best,
    hash: hashRun(task, run),
    generations: run.generations,
    evaluations: evaluationsOf(task, run),
    firstSolved: run.firstSolved,
    champion: {
      act: (observation) => act(policy, observation),
      get settings() {
        return standaloneOf(task, best, turn, validated !== null).settings;
      },
    },
    save: () => formatSaved(saveRun(task, run)),
  };
}
