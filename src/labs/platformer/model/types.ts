/** The data of a platformer run. */
import type { Genome } from '../../../core/neural/genome';
import type { OptimizerName } from '../../../core/optimizers/optimizers';
import type { Ending } from '../../../core/platform/engine';
import type { Level } from '../../../core/platform/level';
import type { StreamKey } from '../../../core/rng';
import type { Result } from '../../../core/task';
import type { Champion, Row, Scene, Turn } from '../../../core/training/evolution';
import type { Archetype } from './founders';
import type { PlatformerSettings } from './settings';
import type { WhyQuestions } from './why';

/** How each of several agents did. */
export interface Results {
  readonly scores: Float64Array;
  /** Indexes into `ENDINGS`. */
  readonly endings: Uint8Array;
  /** The column in which each episode ended, and the row, counted from some way above the level. */
  readonly endColumns: Uint16Array;
  readonly endRows: Uint8Array;
  /** How many of its levels each finished. The three fields above are about the first level. */
  readonly finishes: Uint16Array;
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
  readonly optimizer: { readonly name: OptimizerName; readonly state: unknown };
  /** Names what the scores were earned on. Scores compare only while it stays the same. */
  readonly task: string;
  /** The place of the generation's champion. */
  readonly champion: number;
  /** The best seen on this task, which may be gone from the population. With fresh levels, the best on the validation levels. */
  readonly best: Agent;
  /** The share of the validation levels that `best` finished. Null on a fixed level, and until the first validation. */
  readonly validated: number | null;
  /** The seeds of the levels that the last screening found too hard. */
  readonly hardLevels: readonly number[];
  readonly firstFinish: number | null;
}

export interface PlatformerRow extends Row {
  /** How many agents reached the goal, on all of their levels. */
  readonly finished: number;
  /** See `PlatformerState`. */
  readonly validated: number | null;
  /** See `diversityOf`. */
  readonly diversity: number;
  /** Where and how the attempts ended. See `readGraves`. */
  readonly graves: readonly number[];
}

/** Some agents to make, if they are new, and score. */
export type BroodJob = {
  readonly turn: Turn<PlatformerSettings>;
  readonly hardLevels: readonly number[];
  readonly count: number;
} & (
  | { readonly kind: 'founders'; readonly key: StreamKey; readonly firstPlace: number }
  | { readonly kind: 'survivors'; readonly genomes: Float64Array }
  /** Beside `kind` lie the fields of the optimiser's order. */
  | { readonly kind: 'children' }
);

export interface BroodResult extends Results {
  /** Packed. */
  readonly genomes: Float64Array;
  readonly frames: number;
}

/** The last champion, on levels that it has not seen. */
export interface ExamJob {
  readonly kind: 'screening' | 'validation';
  readonly turn: Turn<PlatformerSettings>;
  readonly genome: Genome;
}

export interface ExamResult {
  readonly score: number;
  /** The seeds of the levels that it did not finish. */
  readonly failed: readonly number[];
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
  /** With fresh levels this is the generation's first, and the champion's score is that on it alone. */
  readonly level: Level;
  readonly settings: PlatformerSettings;
  /** The rest of the generation, or an even sample of a large one. */
  readonly ghosts: readonly Ghost[];
}

/** An attempt at a test level, which `levelSeed` gives from `seed`. */
export interface UnseenTrial extends Result {
  readonly seed: number;
  readonly ending: Ending;
}

export interface Unseen {
  readonly agent: Agent;
  readonly total: number;
  readonly failed: readonly UnseenTrial[];
}

export type UnseenQuestions = {
  /** See `Records`. */
  kept: { question: null; answer: number[] };
  /** A generation's champion, or the one that the run would save, on the first `count` test levels. */
  unseen: { question: { generation: number | 'best'; count: number }; answer: Unseen };
};

export interface PlatformerTypes {
  settings: PlatformerSettings;
  state: PlatformerState;
  job: BroodJob | ExamJob;
  result: BroodResult | ExamResult;
  row: PlatformerRow;
  champion: Agent;
  scene: PlatformerScene;
  questions: WhyQuestions & UnseenQuestions;
}
