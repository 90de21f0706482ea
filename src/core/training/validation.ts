/** With fresh cases, the last champion is tried on more sets beside each generation's scoring. */
import type { Settings } from '../settings';
import { sum } from '../statistics';
import type { Metric } from './metric';

type Previous = { readonly settings: Settings; readonly state: { readonly hardCases: readonly number[] } };

export type CaseSet = 'validation' | 'screening';

/** A run on fresh cases succeeds when its champion finishes this share of the validation cases. */
export const PASS_SHARE = 0.8;
/** The most test cases that one champion can be tried on. */
export const MAX_UNSEEN = 1_000_000;

/** Validation comes every so many generations that it costs about this many episodes a generation. */
const VALIDATION_EPISODES = 50;
const BESIDE_PIECES = 5;

export function setsDue<S extends Settings>(metric: Metric<S>, settings: S, generation: number): (CaseSet | 'pool')[] {
  const cases = metric.cases?.(settings);
  if (generation === 0 || !cases?.fresh) return [];
  const episodes = cases.backlog ? BESIDE_PIECES : VALIDATION_EPISODES;
  const validates = (generation - 1) % Math.ceil(cases.validation / episodes) === 0;
  const screens = cases.screening > 0 && cases.fresh > 1;
  return [
    ...(validates ? ['validation' as const] : []),
    ...(screens ? ['screening' as const] : []),
    ...(cases.pool ? ['pool' as const] : []),
  ];
}

/** Those that a generation may play. A backlog's are of another form, so none carries over to or from one. */
export function hardCasesOf(metric: Metric, previous: Previous | null, settings: Settings): readonly number[] {
  const backlog = (each: Settings) => metric.cases?.(each).backlog;
  return previous && backlog(previous.settings) === backlog(settings) ? previous.state.hardCases : [];
}

/** The attempts that a generation is charged. One is one brain in one case. */
export function costOf<S extends Settings>(metric: Metric<S>, settings: S, generation: number): number {
  const cases = metric.cases?.(settings);
  const extra = sum(setsDue(metric, settings, generation).map((set) => cases?.[set] ?? 0));
  return Number(settings.population) * (cases?.fresh || 1) + extra;
}
