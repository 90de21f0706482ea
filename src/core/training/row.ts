/** One generation in numbers. A task may add its own. */
export interface Row {
  readonly generation: number;
  readonly best: number;
  readonly mean: number;
  readonly median: number;
  /** The lower and upper quartile of the scores. */
  readonly low: number;
  readonly high: number;
  /** Whether the search counts as stagnant after this generation, so that the next is bred more boldly. */
  readonly boosted: boolean;
  /** Under a formula: what the one behind `best` scores under the lab's own rule, and whether it reached the goal. */
  readonly progress?: number;
  readonly bestFinished?: boolean;
  /** In a task with a goal: how many reached it, in all of their cases. */
  readonly finished?: number;
  /** In a task with many cases: the share of the validation cases that the run's best finishes, once that is known. */
  readonly validated?: number | null;
  /** Its mean score in them, under a metric that `passes` by that. */
  readonly validationScore?: number;

  /** These three are there under an optimiser that tells species apart. */
  readonly species?: number;
  /** For each living species: its id, the id of the one that it split from or 0, and its size. */
  readonly lineages?: readonly (readonly [id: number, parent: number, size: number])[];
  /** The id of the champion's species. */
  readonly leader?: number;

  /** These two are there where a grid of behaviours is kept: the share of its cells that is filled, and see `qdScore`. */
  readonly coverage?: number;
  readonly qdScore?: number;

  /** These two are there where cases are bred: the mean edits and obstacles of those in the pool. */
  readonly poolEdits?: number;
  readonly poolObstacles?: number;
}
