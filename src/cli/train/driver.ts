/** What `train` does for every lab: the limits, stopping, and when to save. */

import { formatSaved, type Saved } from '../../core/format/saved';
import type { Recipe } from '../../core/recipe';
import { defaults, preset, type SettingsTable, withSettings } from '../../core/settings';

export interface TrainOptions {
  readonly seed?: number;
  readonly generations?: number;
  readonly seconds?: number;
  readonly untilSolved?: boolean;
  readonly preset?: string;
  readonly set?: readonly [key: string, text: string][];
  /** What each of the lab's file flags was given, by the flag's name. */
  readonly files?: Readonly<Record<string, string>>;
  /** The URLs of the user's modules. */
  readonly modules?: readonly string[];
  readonly workers?: number;
  readonly resume?: string;
  readonly out?: string;
  readonly json?: boolean;
}

/** A run that is under way. */
export interface ActiveRun {
  /** For a lab that has an end. */
  readonly stepsLeft?: number;
  /** What solving asks, as a phrase that follows "A run succeeds when". */
  readonly success: string;
  /** Whether it has succeeded at the goal of its next step. */
  isSolved(): boolean;
  /** `line` is for `--json`, and `note` for the progress bar. A step that fails leaves the run as it was. */
  step(log: (text: string) => void): Promise<{ readonly line: object; readonly note: string }>;
  /** Whether there is no generation yet to save or to sum up. */
  isEmpty(): boolean;
  save(): Saved;
  summary(seconds: number): Record<string, unknown>;
  /** Only under a user's optimiser, which runs on this thread: all that `save` and `summary` need. */
  snapshot?(seconds: number): Uint8Array;
  /** Whether `summary` has to play a user's task. */
  summaryPlays?(): boolean;
}

/** What training tells whoever prints it and writes its file. */
export type TrainEvent =
  | { readonly kind: 'log'; readonly text: string }
  | { readonly kind: 'step'; readonly line: object; readonly share: number; readonly note: string }
  /**
   * Whether a user's code may hold the thread from now on, so that a stop must end it by force. What is not saved by then
   * is in `snapshot`.
   */
  | { readonly kind: 'risk'; readonly isAtRisk: boolean; readonly snapshot?: Uint8Array }
  /** Of the work before the first step. */
  | { readonly kind: 'progress'; readonly share: number; readonly note: string }
  | { readonly kind: 'save'; readonly text: string }
  | { readonly kind: 'summary'; readonly summary: Record<string, unknown> };

export interface Reporter {
  readonly signal: AbortSignal;
  tell(event: TrainEvent): void;
}

export const USUAL_SEED = 1;
export const USUAL_GENERATIONS = 100;
export const NOTHING_TO_KEEP = 'Stopped before the first generation was done, so there is no run to keep.';
/** So much finished work is the most that a kill can cost. */
const SAVE_MS = 10_000;

export function freshRecipe(table: SettingsTable, options: TrainOptions): Recipe {
  const base = options.preset === undefined ? defaults(table) : preset(table, options.preset);
  return { seed: options.seed ?? USUAL_SEED, settings: withSettings(table, base, options.set ?? []), changes: [] };
}

export async function drive(active: ActiveRun, options: TrainOptions, { signal, tell }: Reporter): Promise<void> {
  const { untilSolved = false } = options;
  const isDone = (): boolean => untilSolved && active.isSolved();
  const open = untilSolved || options.seconds !== undefined || active.stepsLeft !== undefined;
  const steps = Math.min(options.generations ?? (open ? Infinity : USUAL_GENERATIONS), active.stepsLeft ?? Infinity);
  const log = (line: string): void => tell({ kind: 'log', text: line });
  const began = performance.now();
  let seconds = 0;
  let savedAt = began;
  // A large run takes seconds to format, and a stop may come meanwhile.
  let text: string | undefined;
  const save = (): void => {
    if (options.out === undefined || active.isEmpty()) return;
    text ??= formatSaved(active.save());
    tell({ kind: 'save', text });
    savedAt = performance.now();
  };

  if (isDone()) log('This run is solved already.');
  else if (steps === 0) log('This run has nothing left to play.');
  else if (untilSolved) log(`Training until ${active.success}.`);
  try {
    for (let done = 1; done <= steps && !signal.aborted && !isDone(); done++) {
      if (performance.now() - savedAt >= SAVE_MS) save();
      if (active.snapshot) tell({ kind: 'risk', isAtRisk: true, snapshot: active.snapshot(seconds) });
      else if (done <= 2) tell({ kind: 'risk', isAtRisk: active.isEmpty() });
      const { line, note } = await active.step(log);
      text = undefined;
      seconds = (performance.now() - began) / 1000;
      const share = isDone() ? 1 : Math.max(done / steps, seconds / (options.seconds ?? Infinity));
      tell({ kind: 'step', line, share, note });
      if (share >= 1) break;
      // A step may never wait, and a stop would not get its turn.
      await new Promise(setImmediate);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    tell({ kind: 'risk', isAtRisk: false });
    save();
  }
  if (active.isEmpty()) throw new Error(NOTHING_TO_KEEP);
  if (untilSolved && !isDone()) log('The run ended before it was solved.');
  if (active.summaryPlays?.()) tell({ kind: 'risk', isAtRisk: true });
  tell({ kind: 'summary', summary: { ...active.summary(seconds), ...(untilSolved && { solved: isDone() }) } });
}
