/** How a fork stands against its original, in words that claim no more than the two curves show. */

import { withoutFormula } from '../formula/progress';
import { type Recipe, settingsAt } from '../recipe';
import type { Settings, SettingsTable } from '../settings';
import { counted, decimal, percent } from '../words';
import { comparable, firstSolvedIn, isFresh, type Metric, stretchAround, unitOf } from './metric';
import type { Origin, OriginRow } from './origin';
import type { Row } from './row';

interface Fork<S extends Settings> {
  readonly recipe: Recipe<S>;
  readonly rows: readonly Row[];
  readonly origin: Origin;
}

interface Rules<S extends Settings> {
  readonly table: SettingsTable<S>;
  readonly metric: Metric<S>;
}

/** At the latest generation that both runs have a row for. */
export function forkVerdict<S extends Settings>(rules: Rules<S>, fork: Fork<S>): string {
  return [`This run is a fork from generation ${fork.origin.generation}.`, ...findings(rules, fork)].join(' ');
}

/** Why `key` does nothing in any generation from `first` to `last`. Null if it does something. */
export function whyIdle<S extends Settings>(
  table: SettingsTable<S>,
  recipe: Recipe<S>,
  key: string,
  first: number,
  last: number,
): string | null {
  const later = recipe.changes.map(({ generation }) => generation).filter((at) => at > first && at <= last);
  const reasons = [first, ...later].map((generation) => table.idle?.(settingsAt(recipe, generation))[key]);
  return reasons.includes(undefined) ? null : `${table.rows[key].label} has no effect here. ${reasons[0]}`;
}

function findings<S extends Settings>({ table, metric }: Rules<S>, { recipe, rows, origin }: Fork<S>): string[] {
  const { key, changes } = origin;
  if (key === undefined || changes === undefined) {
    return ["It was saved without the original's settings, so their scores may not compare."];
  }
  const theirRows = new Map(origin.rows.map((row) => [row.generation, row]));
  const ours = rows.findLast(({ generation }) => generation > origin.generation && theirRows.has(generation));
  if (!ours) return [];
  const { generation } = ours;
  const theirs = theirRows.get(generation) as OriginRow;
  const original = { ...recipe, changes };
  const settings = settingsAt(recipe, generation);

  const others = (of: Recipe<S>): string =>
    JSON.stringify(of.changes.filter((change) => change.key !== key && change.generation <= generation));
  const alike = others(recipe) === others(original);
  const caution = alike ? [] : ['Other settings have been changed since, so the two differ in more than one.'];
  const idle = alike && whyIdle(table, recipe, key, origin.generation + 1, generation);
  if (idle) return [`${idle} The two runs are the same.`];
  const theirSettings = settingsAt(original, generation);
  if (!comparable(metric, withoutFormula(settings), withoutFormula(theirSettings))) {
    return ['The two earn their scores on different things, so the scores do not compare.', ...caution];
  }

  const { first } = stretchAround(original, generation, metric.goal);
  const ourSuccess = firstSolvedIn(metric, recipe, rows.slice(0, rows.indexOf(ours) + 1));
  const theirSuccess = origin.rows.find((row) => row.solved && row.generation >= first && row.generation <= generation);
  return [
    ...describeScores(metric, settings, ours, theirs, settings.fitness !== theirSettings.fitness),
    ...describeSuccess(ourSuccess, theirSuccess?.generation ?? null, origin.generation),
    ...caution,
  ];
}

function describeScores<S extends Settings>(
  metric: Metric<S>,
  settings: S,
  ours: Row,
  theirs: OriginRow,
  byProgress: boolean,
): string[] {
  const opening = `In generation ${ours.generation} its`;
  if (!isFresh(metric, settings) && byProgress) {
    const [own, original] = [ours, theirs].map(({ best, progress = best }) => `${decimal(progress, 2)} ${metric.unit}`);
    return [
      'Their formulas differ, so they are compared by progress.',
      `${opening} best made ${own}, and the original's ${original}.`,
    ];
  }
  if (!isFresh(metric, settings)) {
    const [own, original] = [ours, theirs].map(({ best }) => `${decimal(best, 2)} ${unitOf(metric, settings)}`);
    return [`${opening} best scored ${own}, and the original's ${original}.`];
  }
  if (ours.validated == null || theirs.validated == null) return [];
  const [own, original] = [ours.validated, theirs.validated].map((share) => percent(share, 1));
  return [`${opening} champion succeeded in ${own} of its validation, and the original's in ${original}.`];
}

function describeSuccess(ours: number | null, theirs: number | null, shared: number): string[] {
  if (ours === null) return theirs === null ? [] : [`Only the original has succeeded, in generation ${theirs}.`];
  if (theirs === null) return [`Only the fork has succeeded, in generation ${ours}.`];
  if (ours === theirs)
    return [`Both first succeeded in generation ${ours}${ours <= shared ? ', before the fork' : ''}.`];
  const gap = `${counted(Math.abs(ours - theirs), 'generation')} ${ours < theirs ? 'sooner' : 'later'}`;
  return [`The fork first succeeded in generation ${ours}, which is ${gap} than the original.`];
}
