/** How one child of two vectors came about. */
import type { Vector } from '../neural/vector';

export type Selection = 'tournament' | 'roulette' | 'rank' | 'truncation';
export type Recombination = 'blend' | 'uniform' | 'one-point';

export interface Mutation {
  /** The chance of each gene. */
  readonly rate: number;
  /** The spread of the noise. */
  readonly strength: number;
}

/** How one parent was picked, in places of the generation before the child's. Any other selection has one entrant. */
export interface Tournament {
  /** In the order drawn. One individual can be drawn more than once. */
  readonly entrants: readonly number[];
  readonly winner: number;
  /** The winner's chance of being drawn, from 0 to 1. Null if it won by its score. */
  readonly chance: number | null;
}

export interface Conception {
  readonly selection: Selection;
  readonly tournaments: readonly [Tournament, Tournament];
  /** If not, the child has one parent, and both tournaments are that parent's. */
  readonly crossed: boolean;
  readonly recombination: Recombination;
  /** How far outside its parents' genes a child's could fall. It is 0 unless they were blended. */
  readonly alpha: number;
  readonly mutation: Mutation;
  readonly boosted: boolean;
  /** Generations since the best score last rose. */
  readonly stale: number;
  /** The child before mutation. */
  readonly blended: Vector;
  readonly child: Vector;
}
