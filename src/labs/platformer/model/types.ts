/** The data of a platformer run. */
import type { Genome } from '../../../core/neural/genome';
import type { GaOrder, GaState } from '../../../core/optimizers/ga/ga';
import type { Ending } from '../../../core/platform/engine';
import type { Level } from '../../../core/platform/level';
import type { StreamKey } from '../../../core/rng';
import type { Champion, Row, Scene } from '../../../core/training/evolution';
import type { Archetype } from './founders';
import type { PlatformerSettings } from './settings';
import type { WhyQuestions } from './why';

/** How each of several agents did. */
export interface Results {
  readonly scores: Float64Array;
  /** Indexes into `ENDINGS`. */
  readonly endings: Uint8Array;
  /** The column in which each episode ended. */
  readonly endColumns: Uint16Array;
}

/** A scored generation, place by place. */
export interface Population extends Results {
  readonly genomes: readonly Genome[];
  readonly ids: Float64Array;
  /** Two ids for each place. */
  readonly parents: Float64Array;
  /** For each place, the share of its family tree that goes back to each of `ARCHETYPES`. */
  readonly ancestry: Float32Array;
}

export interface Agent extends Champion {
  readonly genome: Genome;
}

export interface PlatformerState {
  readonly population: Population;
  readonly optimizer: GaState;
  /** Names what the scores were earned on. Scores compare only while it stays the same. */
  readonly task: string;
  /** The best seen on this task. Without elites it may be gone from the population. */
  readonly best: Agent;
  readonly firstFinish: number | null;
}

export interface PlatformerRow extends Row {
  /** How many agents reached the goal. */
  readonly finished: number;
  /** See `diversityOf`. */
  readonly diversity: number;
  /** Where and how the attempts ended. See `readGraves`. */
  readonly graves: readonly number[];
}

/** Some agents to make, if they are new, and score. */
export type Job = { readonly settings: PlatformerSettings; readonly count: number } & (
  | { readonly kind: 'founders'; readonly key: StreamKey; readonly firstPlace: number }
  | { readonly kind: 'survivors'; readonly genomes: Float64Array }
  | ({ readonly kind: 'children' } & GaOrder)
);

export interface JobResult extends Results {
  /** Packed. */
  readonly genomes: Float64Array;
  readonly frames: number;
}

/** The way that another agent went. */
export interface Ghost {
  /** The x and y of its top left corner, for frame 0 and each frame to its last. */
  readonly path: Float32Array;
  readonly ending: Ending;
  /** Only in generation 0. */
  readonly archetype: Archetype | null;
}

export interface PlatformerScene extends Scene {
  readonly champion: Agent;
  /** The champion's, if it is a founder. */
  readonly archetype: Archetype | null;
  readonly ending: Ending;
  /** The champion's, as a ghost has it. */
  readonly path: Float32Array;
  readonly level: Level;
  readonly settings: PlatformerSettings;
  /** The rest of the generation, or an even sample of a large one. */
  readonly ghosts: readonly Ghost[];
}

export interface PlatformerTypes {
  settings: PlatformerSettings;
  state: PlatformerState;
  job: Job;
  result: JobResult;
  row: PlatformerRow;
  champion: Agent;
  scene: PlatformerScene;
  questions: WhyQuestions;
}
