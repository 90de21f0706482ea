/** A search over genomes of a fixed length. Its state is plain data, so saving that is the checkpoint. */
import type { Genome } from '../neural/genome';
import type { Settings } from '../settings';
import type { Turn } from '../training/evolution';

/** A generation that has been scored. */
export interface Scored {
  readonly genomes: readonly Genome[];
  readonly scores: Float64Array;
}

/** The next generation, decided but not yet made. Survivors take its first places, and children the rest. */
export interface Brood<Order> {
  /** Places in the last generation of those that pass on unchanged. */
  readonly survivors: readonly number[];
  readonly size: number;
  /** For each place, the places of its two parents in the last generation. Survivors' entries are unused. */
  readonly parents: Int32Array;
  /** All that a worker needs to make the children in places `from` up to `to`. */
  order(from: number, to: number): Order;
}

export interface Told<State> {
  readonly state: State;
  readonly boosted: boolean;
  readonly log: readonly string[];
}

export interface Optimizer<S extends Settings, State, Order> {
  /** The state before any scores, and again when the task changes. */
  init(): State;
  ask(state: State, last: Scored, turn: Turn<S>): Brood<Order>;
  /** Makes the order's children. Each has its own random stream, so any split over workers gives the same bits. */
  make(order: Order, into: readonly Genome[]): void;
  tell(state: State, generation: Scored, turn: Turn<S>): Told<State>;
}
