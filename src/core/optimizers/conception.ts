/** How one child of two vectors came about. */
import type { Vector } from '../neural/vector';

export interface Mutation {
  /** The chance of each gene. */
  readonly rate: number;
  /** The spread of the noise. */
  readonly strength: number;
}

/** In places of the generation before the child's. */
export interface Tournament {
  /** In the order drawn. One individual can be drawn more than once. */
  readonly entrants: readonly number[];
  readonly winner: number;
}

export interface Conception {
  readonly tournaments: readonly [Tournament, Tournament];
  /** If not, the child has one parent, and both tournaments are that parent's. */
  readonly crossed: boolean;
  readonly alpha: number;
  readonly mutation: Mutation;
  readonly boosted: boolean;
  /** Generations since the best score last rose. */
  readonly stale: number;
  /** The child before mutation. */
  readonly blended: Vector;
  readonly child: Vector;
}
