/** A way to search. It knows no task: it sees genomes, scores and behaviours. Its state is plain data. */
import type { Blueprint } from '../neural/blueprint';
import type { Genome } from '../neural/genome';
import type { Vector } from '../neural/vector';
import type { Naming, Settings, SettingsTable } from '../settings';
import type { Turn } from '../turn';
import type { Conception } from './conception';
import type { Innovations } from './neat/innovation';

/** A generation that has been scored. Higher is better. */
export interface Scored<G extends Genome = Vector> {
  readonly genomes: readonly G[];
  readonly scores: Float64Array;
}

/** What `tell` hears of a generation. */
export interface Evaluated<G extends Genome = Vector> extends Scored<G> {
  /** For each place, the same count of numbers on how it behaved. */
  readonly behaviours: Float64Array;
  /** How many of the first places hold survivors of the generation before. */
  readonly survivors: number;
  /** For a search that restarts: whether anyone reached the goal, and the simulated steps that the generation took. */
  readonly effort: { readonly solved: boolean; readonly steps: number };
}

/** What `ask` can breed from. Places count through `genomes`, and then on through `grid`. */
export interface Parents<G extends Genome = Vector> extends Scored<G> {
  /** The top scorer of each filled cell of the grid of behaviours. Empty where none is kept. */
  readonly grid: readonly G[];
  readonly blueprint: Blueprint;
  /** Numbers a graph's new connections and neurons. */
  readonly innovations: Innovations;
}

/** The next generation. Survivors take its first places, and children the rest. */
export interface Offspring<Batch = never, G extends Genome = Vector> {
  /** The places of those that pass on unchanged. */
  readonly survivors: readonly number[];
  /** For each place, the places of its two parents, which may be the same. Null if the children have none. */
  readonly parents: Int32Array | null;
  /**
   * The children themselves; or all that `make` needs to build those in places `from` up to `to` in a worker, which is
   * quicker for many; or null for new founders.
   */
  readonly children: readonly G[] | ((from: number, to: number) => Batch) | null;
  /** The state that `tell` gets, if asking has changed it. */
  readonly state?: unknown;
}

export interface Told<State> {
  readonly state: State;
  /** Whether the search counts as stuck, so that the next generation is bred more boldly. */
  readonly boosted?: boolean;
  readonly log?: readonly string[];
  /** The place of the optimiser's own best guess, if that is not simply the top scorer. */
  readonly favourite?: number;
}

/** One kind among a generation, with its members' places. */
export interface SpeciesCount {
  readonly id: number;
  readonly parent: number | null;
  readonly places: readonly number[];
}

export interface Optimizer<S extends Settings, State, Batch = never, G extends Genome = Vector> {
  /** For a menu, and for the middle of a sentence. */
  readonly label: string;
  readonly name: string;
  /** Only for one that a user has defined. A run notes it. */
  readonly version?: number;
  /** How it makes a generation, in a sentence or two. */
  readonly method: string;
  /** The same in a few words, for a caption. */
  readonly gist?: string;
  readonly encoding: G extends Vector ? 'vector' : 'graph';
  /** Every setting that it reads. The panel shows these while it is chosen. */
  readonly rows: SettingsTable<S>['rows'];
  /** By key, why one of them does nothing. Unless scores are `lasting`, one generation's say nothing of the next's. */
  idle?(settings: S, lasting: boolean): Readonly<Record<string, string>>;
  conflict?(settings: S, name: Naming): string | null;
  /** `grid` has the loop keep one. `spots` suits only a task whose behaviours begin with one: see `TaskRules`. */
  readonly needs?: 'grid' | 'spots';
  /** Why novelty does not suit it. Without this, `novelty` is blended into the scores that it gets. */
  readonly withoutNovelty?: string;
  /** What a chart calls the start of a stretch in which it is `boosted`. */
  readonly boostLabel?: string;

  /** The state before any scores. For vectors, `scales` says how large a useful change to each gene is. */
  init(scales: Float64Array): State;
  /** The optimisers whose state it goes on with, when it takes over in mid-run. Else it is told the last generation. */
  readonly inherits?: readonly string[];
  /** What is left of a state when old scores no longer compare. */
  forget(state: State): State;
  /** What is left of it when the loop, and not `ask`, has made a generation. Without this, nothing. */
  restart?(state: State): State;
  /** Makes a generation that has none before it. Without this, the task draws the founders. */
  found?(state: State, turn: Turn<S>): Offspring<Batch, G>;
  ask(state: State, last: Parents<G>, turn: Turn<S>): Offspring<Batch, G>;
  /** Makes a batch's children. Each has its own random stream, so any split over workers gives the same bits. */
  make?(batch: Batch, into: readonly Vector[]): void;
  tell(state: State, generation: Evaluated<G>, turn: Turn<S>): Told<State>;

  /** Those of the generation that it was last told, if it tells species apart. */
  species?(state: State): readonly SpeciesCount[];
  /** In place of `explain`: what a child is, in a sentence or two. `fresh` is whether each generation plays new cases. */
  describeChild?(place: number, settings: S, fresh: boolean): string;
  /** How the child in `place` came about, gene by gene. The other arguments are those of `ask`. */
  explain?(state: State, last: Scored<G>, turn: Turn<S>, place: number): Conception;
}
