/** What a lab gives the training loop. A task names no optimiser: it scores genomes of either encoding. */
import type { Result } from '../episode';
import type { Blueprint, NodeId } from '../neural/blueprint';
import type { Encoding, Genome } from '../neural/genome';
import type { Policy } from '../neural/policy';
import type { Vector } from '../neural/vector';
import type { Recipe } from '../recipe';
import type { Rng } from '../rng';
import type { Settings } from '../settings';
import type { Turn } from '../turn';
import type { BehaviourSpace } from './behaviour';
import type { BredCase, BredPool } from './case-pool';
import type { Champion } from './individual';
import type { LabTypes } from './lab-types';
import type { Population, Results } from './population';
import type { RaceRules } from './race-rules';
import type { TaskRules } from './rules';
import type { Run } from './run';
import type { State } from './state';

/** One attempt of one genome. */
export interface Trial extends Result {
  /** Names the case that it was in. */
  readonly level: string;
  readonly finished: boolean;
}

/** One in a generated case. */
export interface SeededTrial extends Trial {
  readonly seed: number;
  /** For a failure in screening, under a metric with a `backlog`: whole numbers that name the piece to play again. */
  readonly cut?: readonly number[];
}

/** A task's own way to draw vectors for generation 0. */
export interface Founders<S extends Settings> {
  /** The kinds whose shares a family tree is traced back to. */
  readonly kinds: readonly string[];
  /** The index of the kind of the founder in this place, or -1. */
  kindOf(place: number, settings: S): number;
  draw(rng: Rng, place: number, settings: S, into: Vector): void;
  /** For each gene, how large a useful change to it is. */
  scales(settings: S): Float64Array;
}

/** A quicker way to the bits of an optimiser's `make`, packed. Null for a batch that it does not take. */
export type FastBreeder = (optimizer: string, batch: object, genes: number) => Float64Array | null;

/** A number that is never negative, or a list of counts. */
export type FigureKind = 'amount' | 'counts';

export interface Task<L extends LabTypes = LabTypes> extends TaskRules<L['settings']> {
  blueprint(settings: L['settings']): Blueprint;
  /** The name of an input or an output. */
  nodeName(node: NodeId, settings: L['settings']): string;
  /** What `part` holds in `ablate --json`, if that is not the node's name. */
  scriptName?(node: NodeId, settings: L['settings']): string;
  behaviour(settings: L['settings']): BehaviourSpace;
  /** The names of what else `evaluate` notes of each genome. A task that takes a formula has `progress` among them. */
  readonly measures: readonly string[];
  /** Names all that decides a genome's results. They are kept, and so is the best so far, while it stays the same. */
  scoringOf(settings: L['settings']): string;
  /** Runs in a pool worker. Fresh cases follow from the turn, but the last of them give way to `hardCases`, and some to the pool's. */
  evaluate(
    genomes: readonly Genome[],
    turn: Turn<L['settings']>,
    hardCases: readonly number[],
    casePool?: readonly BredCase[],
  ): Results & { readonly frames: number };
  /** A genome's attempts at the turn's one case, on the readable engine. */
  trials(genome: Genome, turn: Turn<L['settings']>): Trial[];
  /** `state` is as it was after the turn's generation. Without it, the scene holds the champion alone. */
  scene(champion: Champion, state: State | null, turn: Turn<L['settings']>): L['scene'];

  /** For a task whose metric has `cases`: a genome's attempts at one set of them. */
  tryOn?(set: 'validation' | 'screening', genome: Genome, turn: Turn<L['settings']>): SeededTrial[];
  /** For one whose `cases` have a `pool`: the pool after one more generation against this champion. */
  breedCases?(genome: Genome, turn: Turn<L['settings']>, pool: readonly BredCase[]): Promise<BredPool>;
  /** Its attempts at the first `count` test cases, which the run has never met, a batch at a time. */
  unseen?(
    genome: Genome,
    settings: L['settings'],
    recipe: Recipe<L['settings']>,
    count: number,
  ): Iterable<SeededTrial[]>;
  /** For a task with a goal: how many reached it, in all of their cases. */
  countFinished?(results: Results, settings: L['settings']): number;

  /** Without this, a vector starts as small random weights. */
  readonly founders?: Founders<L['settings']>;
  /** The inputs that every output of a graph starts with, beside a few random ones. Without this, the bias. */
  firstInputs?(settings: L['settings']): readonly NodeId[];
  /** Whether the body that a network works is another than before. Half the population then starts from noise. */
  hasNewBody?(before: L['settings'], settings: L['settings']): boolean;
  /** The settings that a champion takes along to other generations. They must fix a vector's blueprint. */
  own?(settings: L['settings'], encoding: Encoding): Settings;

  /** What a genome does with an observation. Without this, it is run as a graph on the blueprint's inputs. */
  policy?(genome: Genome, settings: L['settings']): Policy;
  /** What `environment` needs, over the turn's settings, to give a genome the turn's one case, or the case of `seed`. */
  episodeSettings?(genome: Genome, turn: Turn<L['settings']>, seed?: number): object;
  /** The keys of its own settings that steer the search, and have no part in an episode. */
  readonly searchKeys?: readonly string[];

  /** Without this, the champions of its runs cannot race one another. */
  readonly race?: RaceRules<L['settings']>;

  /** The fewest genomes that are worth a message to a worker. */
  readonly smallestJob?: number;
  readonly fastBreeder?: FastBreeder;

  /** The task's own fields of a row, and the kind of each, by which a stored run is checked. */
  readonly figures?: {
    of(population: Population, turn: Turn<L['settings']>): object;
    readonly kinds: Readonly<Record<string, FigureKind>>;
  };
  /** The task's own fields in the summary of `train --json`. */
  summary?(run: Run<L>, turn: Turn<L['settings']>): Record<string, unknown>;
}
