/** A run of a task: its recipe, where it stands, and what it remembers of its past. */
import { type Recipe, settingsAt } from '../recipe';
import type { Turn } from '../turn';
import type { LogLine, Reign } from './history';
import type { Champion } from './individual';
import type { LabTypes } from './lab-types';
import type { Origin } from './origin';
import type { State } from './state';

export interface Run<L extends LabTypes = LabTypes> {
  readonly recipe: Recipe<L['settings']>;
  /** How many generations are done, which is also the number of the next. */
  readonly generations: number;
  /** Null before generation 0, as is `champion`. */
  readonly state: State | null;
  /** The best of the latest generation. */
  readonly champion: Champion | null;
  /** The generation in which the run first succeeded at its present goal. See `Metric`. */
  readonly firstSolved: number | null;
  /** Earlier champions, or a spread of them. */
  readonly reigns: readonly Reign[];
  readonly rows: readonly L['row'][];
  readonly log: readonly LogLine[];
  /** Null unless it is a fork. */
  readonly origin: Origin | null;
}

export function newRun<L extends LabTypes>(recipe: Recipe<L['settings']>): Run<L> {
  const history = { reigns: [], rows: [], log: [], origin: null };
  return { recipe, generations: 0, state: null, champion: null, firstSolved: null, ...history };
}

export function turnOf<L extends LabTypes>(run: Pick<Run<L>, 'recipe'>, generation: number): Turn<L['settings']> {
  return { seed: run.recipe.seed, generation, settings: settingsAt(run.recipe, generation) };
}
