/** A task's episodes, for whoever brings the decisions. `environment` puts the same face on each. */

/** One number of an observation or of the actions, and its range. */
export interface Channel {
  readonly name: string;
  readonly min: number;
  readonly max: number;
}

export interface Simulation {
  readonly observations: readonly Channel[];
  readonly actions: readonly Channel[];
  begin(seed: number | undefined): Rollout;
}

/** An episode that is under way. It waits at each decision. */
export interface Rollout {
  observe(): number[];
  /** Plays up to the next decision. */
  step(actions: number[]): void;
  /** Of the last step. Without this, it is what the score has gained. */
  reward?(): number;
  standing(): Standing;
}

export interface Standing {
  /** What training would give, if the episode ended here. */
  readonly score: number;
  /** Frames of a lab, or steps of a defined task. */
  readonly frames: number;
  /** In the task's own words, of which `timeout` is the one for every limit of time. Null while it goes on. */
  readonly ending: string | null;
}

/** From -1 to 1. */
export function unitChannel(name: string): Channel {
  return { name, min: -1, max: 1 };
}
