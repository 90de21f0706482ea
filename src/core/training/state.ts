import type { Counters } from '../optimizers/neat/innovation';
import type { NoveltyState } from '../optimizers/novelty';
import type { BredCase } from './case-pool';
import type { Champion } from './individual';
import type { Population } from './population';

/** All that the next generation needs, beside the recipe. It is plain data, so saving it is the checkpoint. */
export interface State {
  readonly population: Population;
  readonly optimizer: { readonly name: string; readonly state: unknown };
  /** The place of the generation's champion. */
  readonly champion: number;
  /** The best seen under the present scoring, which may be gone from the population. With fresh cases, the best in validation. */
  readonly best: Champion;
  /** The share of the validation cases that `best` finished. Null on a fixed case, and until the first validation. */
  readonly validated: number | null;
  /** The seeds of the cases that the last screening found too hard. */
  readonly hardCases: readonly number[];
  /** The generation in which anyone first reached a goal, in whichever case. */
  readonly firstFinish: number | null;
  /** Null for vectors. */
  readonly innovations: Counters | null;
  /** The top scorer of each filled cell, where a grid is kept. It starts again when the scoring or the encoding changes. */
  readonly grid: Population | null;
  /** Null unless novelty counted in the last generation. */
  readonly novelty: NoveltyState | null;
  /** There only if cases were bred in the last generation. The newest come first. */
  readonly casePool?: readonly BredCase[];
}
