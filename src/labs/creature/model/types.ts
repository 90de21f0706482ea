/** The data of a creature run. */
import type { Archive } from '../../../core/optimizers/map-elites/archive';
import type { NeatGenome } from '../../../core/optimizers/neat/genome';
import type { Counters } from '../../../core/optimizers/neat/innovation';
import type { NeatState } from '../../../core/optimizers/neat/neat';
import type { Champion, Row, Scene } from '../../../core/training/evolution';
import type { Film, Recording } from './recording';
import type { CreatureSettings } from './settings';

/** A genome that has been tried. */
export interface Member extends Champion {
  readonly genome: NeatGenome;
  /** Its cell of the gait archive. */
  readonly cell: number;
}

/** A member that carries its body along, so that it can be replayed after the run's body has been edited. */
export interface Specimen extends Member {
  /** As the setting `body` has it. */
  readonly body: string;
}

export interface CreatureState {
  readonly population: readonly Member[];
  readonly neat: NeatState;
  readonly innovations: Counters;
  /** Those of the last generation. */
  readonly settings: CreatureSettings;
  /** Both start again whenever the task changes. */
  readonly archive: Archive<Member>;
  readonly best: Specimen;
}

export interface CreatureRow extends Row {
  readonly species: number;
  /** For each living species: its id, the id of the one that it split from or 0, and its size. */
  readonly lineages: readonly (readonly [id: number, parent: number, size: number])[];
  /** The id of the champion's species. */
  readonly leader: number;
  /** The share of the archive's cells that is filled. */
  readonly coverage: number;
  readonly qdScore: number;
}

export interface Job {
  readonly settings: CreatureSettings;
  readonly genomes: readonly NeatGenome[];
}

export interface JobResult {
  readonly scores: Float64Array;
  readonly cells: Uint8Array;
  readonly frames: number;
}

export interface CreatureScene extends Scene {
  readonly champion: Specimen;
  readonly settings: CreatureSettings;
  readonly recording: Recording;
  /** The id of the champion's species. Null in a scene that holds the champion alone. */
  readonly species: number | null;
  /** The rest of the generation, or an even sample of a large one. */
  readonly ghosts: readonly (Film & { readonly species: number })[];
}

export interface CreatureTypes {
  settings: CreatureSettings;
  state: CreatureState;
  job: Job;
  result: JobResult;
  row: CreatureRow;
  champion: Specimen;
  scene: CreatureScene;
  questions: {
    /** The filled cells after a generation, or after the latest. */
    archive: { question: number | null; answer: { generation: number; settings: CreatureSettings; cells: Specimen[] } };
  };
}
