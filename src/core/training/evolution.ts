/** What a lab gives the training loop. The loop, the pool, the store and the command know a lab by nothing else. */
import type { Yardstick } from '../experiment/yardstick';
import type { Schema } from '../format/fields';
import type { Recipe } from '../recipe';
import type { Settings, SettingsTable } from '../settings';
import type { Result } from '../task';
import type { Run } from './run';

/** One generation in numbers. A lab adds its own. */
export interface Row {
  readonly generation: number;
  readonly best: number;
  readonly mean: number;
  readonly median: number;
  /** The lower and upper quartile of the scores. */
  readonly low: number;
  readonly high: number;
  /** Whether the search counts as stagnant after this generation, so that the next is bred more boldly. */
  readonly boosted: boolean;
  /** The share of the validation levels that the run's best finishes, once it has been validated. */
  readonly validated?: number | null;
}

export interface Champion {
  /** See `individualId`. */
  readonly id: number;
  readonly score: number;
}

/** All that a view needs to replay a generation. */
export interface Scene {
  readonly generation: number;
  readonly champion: Champion;
  /** The length of the champion's attempt. */
  readonly frames: number;
}

/** A lab's own types, in one bag. All are plain data, so they can be posted to a worker and saved. */
export interface LabTypes {
  settings: Settings;
  state: unknown;
  job: unknown;
  result: unknown;
  row: Row;
  champion: Champion;
  scene: Scene;
  /** By name: what the page can ask about a run, and what it gets. */
  questions: Record<string, { question: unknown; answer: unknown }>;
}

export type Question<L extends LabTypes, K extends keyof L['questions']> = L['questions'][K]['question'];
export type Answer<L extends LabTypes, K extends keyof L['questions']> = L['questions'][K]['answer'];

/** A run's past, as a lab's questions see it. What is no longer kept is recomputed. */
export interface Records<L extends LabTypes> {
  /** The last generation that is done. */
  readonly latest: number;
  readonly recipe: Recipe<L['settings']>;
  /** A generation for each champion that is still kept, and so costs nothing to ask for. */
  readonly kept: readonly number[];
  turnOf(generation: number): Turn<L['settings']>;
  stateAfter(generation: number): Promise<L['state']>;
  championOf(generation: number): Promise<L['champion']>;
  /** Long work awaits this often, with the share that is done. It throws once the question is withdrawn. */
  breathe(share: number): Promise<void>;
}

/** A method, like the rest of `Evolution`, so that a lab's own can stand in for any lab's. */
interface Answerer<L extends LabTypes, K extends keyof L['questions']> {
  answer(question: Question<L, K>, records: Records<L>): Promise<Answer<L, K>>;
}

/** Something in a brain that can be switched off. */
export interface Part {
  readonly key: string;
  readonly name: string;
  readonly kind: 'sense' | 'neuron';
}

/** One attempt of a champion. `level` names what it was on. */
export interface Trial extends Result {
  readonly level: string;
  readonly finished: boolean;
}

/** Which generation of which run. */
export interface Turn<S extends Settings> {
  readonly seed: number;
  readonly generation: number;
  readonly settings: S;
}

/** A generation's work. The way it is cut into jobs never changes its outcome. */
export interface Plan<L extends LabTypes> {
  readonly jobCount: number;
  job(index: number): L['job'];
  /** Takes the jobs' results, in the order of the jobs. */
  settle(results: readonly L['result'][]): Outcome<L>;
}

export interface Outcome<L extends LabTypes> {
  readonly state: L['state'];
  readonly row: L['row'];
  /** The best of this generation. */
  readonly champion: L['champion'];
  readonly log: readonly string[];
  /** Frames that were really simulated. */
  readonly frames: number;
}

/** The part of a lab that links and panels need. It is light, so the page's main thread can load it. */
export interface LabRules<S extends Settings = Settings> {
  readonly lab: string;
  /** Goes up whenever the same recipe would give other bits. */
  readonly rules: number;
  readonly table: SettingsTable<S>;
}

export interface Evolution<L extends LabTypes = LabTypes> extends LabRules<L['settings']> {
  /** What a stored run must look like. */
  readonly schema: Schema<Run<L>>;
  /** `state` is null before generation 0. */
  plan(state: L['state'] | null, turn: Turn<L['settings']>, workers: number): Plan<L>;
  /** Runs in a pool worker. Typed arrays at the top level of a job or result are moved, not copied, so they must be new. */
  work(job: L['job']): L['result'];
  /** `state` is as it was after the turn's generation. Without it, the scene holds the champion alone. */
  scene(champion: L['champion'], state: L['state'] | null, turn: Turn<L['settings']>): L['scene'];
  /** The best that the run has seen at its present task, which the latest generation may have lost. */
  best(state: L['state']): L['champion'];
  /** The champion's attempts at the turn's task, on the readable engine. */
  trials(champion: L['champion'], turn: Turn<L['settings']>): Trial[];
  parts(champion: L['champion'], turn: Turn<L['settings']>): Part[];
  /** The champion with these parts switched off, scored anew at the turn's task. */
  without(champion: L['champion'], keys: readonly string[], turn: Turn<L['settings']>): L['champion'];
  readonly questions: { [K in keyof L['questions']]: Answerer<L, K>['answer'] };
  readonly yardstick: Yardstick<L['settings']>;
  /** The score of the run's best on the yardstick's scale, and whether it meets the yardstick's rule of success. */
  standing(state: L['state'], turn: Turn<L['settings']>): { best: number; succeeded: boolean };
  /** The share of `count` test levels that the run's best finishes, in a lab that has such levels. */
  unseen?(state: L['state'], recipe: Recipe<L['settings']>, count: number): number;
  /** The lab's fields in a line of `train --json`. */
  line(row: L['row']): Record<string, unknown>;
  /** The lab's fields in the summary of `train --json`. */
  summary(run: Run<L>, turn: Turn<L['settings']>): Record<string, unknown>;
}

/** As much of an `AbortSignal` as training needs, since pure code has no DOM. */
export interface Signal {
  readonly aborted: boolean;
  throwIfAborted(): void;
  addEventListener(type: 'abort', listener: () => void): void;
}

/** Runs jobs somewhere: in workers, or in place. */
export interface Pool {
  readonly workers: number;
  /**
   * The job's arrays are moved to the worker, so `makeJob` is called again if that worker dies. Once `signal` is aborted
   * the job is ended, and the call fails.
   */
  run(lab: string, makeJob: () => unknown, signal?: Signal): Promise<unknown>;
}
