/** What a lab gives the training loop. The loop, the pool, the store and the command know a lab by nothing else. */
import type { Settings, SettingsTable } from '../settings';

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
  /** `state` is null before generation 0. */
  plan(state: L['state'] | null, turn: Turn<L['settings']>, workers: number): Plan<L>;
  /** Runs in a pool worker. Typed arrays at the top level of a job or result are moved, not copied, so they must be new. */
  work(job: L['job']): L['result'];
  /** `state` is as it was after the turn's generation. Without it, the scene holds the champion alone. */
  scene(champion: L['champion'], state: L['state'] | null, turn: Turn<L['settings']>): L['scene'];
  /** The lab's fields in a line of `train --json`. */
  line(row: L['row']): Record<string, unknown>;
  /** The lab's fields in the summary of `train --json`. */
  summary(state: L['state'], turn: Turn<L['settings']>): Record<string, unknown>;
}

/** Runs jobs somewhere: in workers, or in place. */
export interface Pool {
  readonly workers: number;
  /** The job's arrays are moved to the worker, so `makeJob` is called again if that worker dies. */
  run(lab: string, makeJob: () => unknown): Promise<unknown>;
}
