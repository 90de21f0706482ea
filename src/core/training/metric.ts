import { hasFormula } from '../formula/progress';
import { type Recipe, settingsAt } from '../recipe';
import type { Settings } from '../settings';
import type { Row } from './row';

export interface CaseCounts {
  /** New ones for each generation. At 0 all play the same one, and the other two sets are not used. */
  readonly fresh: number;
  /** Where cases are bred against the champion: the most attempts that that costs in a generation. */
  readonly pool?: number;
  /** Never trained on. The champion to keep is chosen on them. */
  readonly validation: number;
  /** More new ones, on which the champion is tried to find those that it fails. */
  readonly screening: number;
  /**
   * Where a generation plays short pieces of cases: the hard ones gather from one screening to the next, up to so many
   * numbers, and validation comes less often, as its whole cases cost more than a piece.
   */
  readonly backlog?: number;
}

/** How a lab's runs are measured against one another. It is light, so the page's main thread can load it. */
export interface Metric<S extends Settings = Settings> {
  /** That of the lab's own score. Ask `unitOf`. */
  readonly unit: string;
  /** What a score measures. Scores of two quantities do not even share an axis. */
  quantity(settings: S): string;
  /** In a task that has many cases, such as levels: how many of each set these settings use. */
  cases?(settings: S): CaseCounts;
  /** What they are called, if not levels. */
  readonly caseName?: string;
  /** Why these settings have no test cases, in a task that otherwise has. */
  whyUntested?(settings: S): string | null;
  /** Names what a score is earned on. Ask `comparable`. */
  scale(settings: S): string;
  /** Names what there is to succeed at. It can stay the same under another way of scoring. */
  goal(settings: S): string;
  /** What `solves` asks, as a phrase that follows "A run succeeds when". */
  success(settings: S): string;
  solves(row: Row, settings: S): boolean;
  /** Whether validation's mean score, or the share finished, is a success. Without this, a share of `PASS_SHARE` is. */
  passes?(score: number, share: number): boolean;
}

/** A formula's score is in no unit of the lab's. */
export const FORMULA_UNIT = 'points';

export function unitOf({ unit }: Pick<Metric, 'unit'>, settings: Settings): string {
  return hasFormula(settings) ? FORMULA_UNIT : unit;
}

/** The metric of a lab that takes a formula, from that of its own score. Only scores of one formula compare. */
export function withFormula<S extends Settings>(own: Metric<S>): Metric<S> {
  const under = (name: (settings: S) => string) => (settings: S) =>
    hasFormula(settings) ? `${name(settings)} as ${settings.fitness}` : name(settings);
  return { ...own, quantity: under(own.quantity), scale: under(own.scale) };
}

/** Whether each generation plays new cases. Its scores are then on no lasting scale, and only validation is. */
export function isFresh<S extends Settings>(metric: Metric<S>, settings: S): boolean {
  return (metric.cases?.(settings).fresh ?? 0) > 0;
}

/** Whether scores that were earned under these settings compare. Every verdict asks this. */
export function comparable<S extends Settings>({ scale }: Pick<Metric<S>, 'scale'>, a: S, b: S): boolean {
  return scale(a) === scale(b);
}

/** The generations around `generation`, from `first` up to but not including `end`, in which `nameOf` stays the same. */
export function stretchAround<S extends Settings>(
  recipe: Recipe<S>,
  generation: number,
  nameOf: (settings: S) => string,
): { first: number; end: number } {
  const name = nameOf(settingsAt(recipe, generation));
  const starts = [...new Set([0, ...recipe.changes.map((change) => change.generation)])];
  const others = starts.filter((start) => nameOf(settingsAt(recipe, start)) !== name);
  const before = others.findLast((start) => start < generation);
  return {
    first: before === undefined ? 0 : starts[starts.indexOf(before) + 1],
    end: others.find((start) => start > generation) ?? Infinity,
  };
}

/** The rows of the generations that measure `quantity`. */
export function rowsMeasuring<S extends Settings, R extends { readonly generation: number }>(
  quantity: string,
  metric: Pick<Metric<S>, 'quantity'>,
  recipe: Recipe<S>,
  rows: readonly R[],
): R[] {
  let stretch = { end: 0, measures: false };
  return rows.filter(({ generation }) => {
    if (generation >= stretch.end) {
      const { end } = stretchAround(recipe, generation, metric.quantity);
      stretch = { end, measures: metric.quantity(settingsAt(recipe, generation)) === quantity };
    }
    return stretch.measures;
  });
}

/** The first of the rows that succeeds at the goal of the last one. */
export function firstSolvedIn<S extends Settings>(
  { goal, solves }: Metric<S>,
  recipe: Recipe<S>,
  rows: readonly Row[],
): number | null {
  const latest = rows.at(-1)?.generation ?? 0;
  const { first } = stretchAround(recipe, latest, goal);
  const settings = settingsAt(recipe, latest);
  return rows.find((row) => row.generation >= first && solves(row, settings))?.generation ?? null;
}
