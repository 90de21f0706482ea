/** What a task says of a race between the champions of different runs. `core/race` does the rest. */
import type { Result } from '../episode';
import type { Genome } from '../neural/genome';
import type { Recipe } from '../recipe';
import type { Settings } from '../settings';

/** Whether a run has trained on a case. It is `maybe` for one that fresh cases or validation could have drawn. */
export type Seen = 'yes' | 'maybe' | 'no';

/** A setting that is in none of these lists, and does not steer the search, is the same for all entrants. */
export interface RaceRules<S extends Settings = Settings> {
  /** The keys that a brain's inputs and outputs follow from. Each entrant keeps its own. */
  readonly brainKeys: readonly string[];
  /** The keys of how often a brain decides. Each keeps its own, unless the race sets one for all. */
  readonly rateKeys: readonly string[];
  /** The keys of how training draws its cases. A race has their defaults. */
  readonly trainingKeys: readonly string[];
  /** What a race has in place of the defaults, given how each entrant was trained. */
  usual?(trained: readonly S[]): Partial<S>;
  /** The setting that picks a generated case, and its values for the test cases, always in one order. */
  readonly draw?: { readonly key: string; seeds(settings: S): Iterable<number> };
  seen(recipe: Recipe<S>, settings: S): Seen;
  /** Names what is raced on, as in "level 7". */
  describe(settings: S, round: number): string;
  /** For a task whose settings fix no case: a genome's result in this round. Without it, that of `Task.trials`. */
  play?(genome: Genome, settings: S, round: number): Result;
}
