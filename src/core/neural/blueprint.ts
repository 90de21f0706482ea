/** What a task's networks can be made of. Both encodings read it, so a task needs to know neither. */

/** Inputs and outputs have ids from 0 up, which the task gives them. Hidden neurons count down from -1. */
export type NodeId = number;

/** A number that evolves beside the weights, such as a clock's speed. */
export interface Trait {
  readonly key: string;
  /** What a person reads, in lower case. */
  readonly name: string;
  readonly min: number;
  readonly max: number;
  /** Where a genome that lacks it starts. Without this, founders spread over the whole range. */
  readonly start?: number;
  /** The chance that a graph's is nudged in a child, and the σ of the nudge. */
  readonly chance: number;
  readonly step: number;
}

export interface Blueprint {
  readonly inputs: readonly NodeId[];
  /** The one of `inputs` that is always 1. */
  readonly bias: NodeId;
  /** The size of a vector's hidden layer. A graph grows its own. */
  readonly hidden: number;
  /** That of a second one, whose ids go on from the first's. */
  readonly second?: number;
  readonly outputs: readonly NodeId[];
  readonly traits: readonly Trait[];
}

export function isHidden(node: NodeId): boolean {
  return node < 0;
}

export function startOf({ start, min, max }: Trait): number {
  return start ?? (min + max) / 2;
}
