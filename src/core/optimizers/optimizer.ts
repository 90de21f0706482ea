/** A search over genomes of a fixed length. Its state is plain data, so saving that is the checkpoint. */
import type { Genome } from '../neural/genome';
import type { Settings } from '../settings';
import type { Turn } from '../training/evolution';

/** A generation that has been scored. */
export interface Scored {
  readonly genomes: readonly Genome[];
  readonly scores: Float64Array;
}

/** And what else its attempts showed. */
export interface Tried extends Scored {
  /** Where each attempt ended: how far along the task, in whole steps, and in which lane, from 0 to 255. */
  readonly endColumns: Uint16Array;
  readonly endRows: Uint8Array;
  /** How many of the first places hold survivors of the generation before. */
  readonly survivors: number;
  readonly solved: boolean;
  /** What scoring cost, in simulated frames. */
  readonly frames: number;
}

/** The next generation, decided but not yet made. Survivors take its first places, and children the rest. */
export interface Brood<Order> {
  /** Places in the last generation of those that pass on unchanged. */
  readonly survivors: readonly number[];
  /** For each place, the places of its two parents in the last generation. Null if the children have none there. */
  readonly parents: Int32Array | null;
  /** All that a worker needs to make the children in places `from` up to `to`. Null if they are new founders. */
  readonly order: ((from: number, to: number) => Order) | null;
}

export interface Told<State> {
  readonly state: State;
  readonly boosted: boolean;
  readonly log: readonly string[];
  /** The place of the optimiser's own best guess, if that is not simply the top scorer. */
  readonly favourite?: number;
}

export interface Optimizer<S extends Settings, State, Order> {
  /** The state before any scores. `scales` says, for each gene, how large a useful change to it is. */
  init(scales: Float64Array): State;
  /** What is left of a state when the task changes, so that old scores no longer compare. */
  retask(state: State): State;
  ask(state: State, last: Scored, turn: Turn<S>): Brood<Order>;
  /** Makes the order's children. Each has its own random stream, so any split over workers gives the same bits. */
  make(order: Order, into: readonly Genome[]): void;
  tell(state: State, generation: Tried, turn: Turn<S>): Told<State>;
}
