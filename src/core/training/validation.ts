/** With fresh cases, the last champion is tried on more sets beside each generation's scoring. */
import type { Settings } from '../settings';
import { sum } from '../statistics';
import type { Metric } from './metric';

export type CaseSet = 'validation' | 'screening';

/** A run on fresh cases succeeds when its champion finishes this share of the validation cases. */
export const PASS_SHARE = 0.8;
/** The most test cases that one champion can be tried on. */
export const MAX_UNSEEN = 1_000_000;

/** Validation comes every so many generations that it costs about this many episodes a generation. */
const VALIDATION_EPISODES = 50;

export function setsDue<S extends Settings>(metric: Metric<S>, settings: S, generation: number): (CaseSet | 'pool')[] {
  const cases = metric.cases?.(settings);
  if (generation === 0 || !cases?.fresh) return [];
  const validates = (generation - 1) % Math.ceil(cases.validation / VALIDATION_EPISODES) === 0;
  const screens = cases.screening > 0 && cases.fresh > 1;
  return [
    ...(validates ? ['validation' as const] : []),
    ...(screens ? ['screening' as const] : []),
    ...(cases.pool ? ['pool' as const] : []),
  ];
}

/** The attempts that a generation is charged. One is one brain in one case. */
export function costOf<S extends Settings>(metric: Metric<S>, settings: S, generation: number): number {
  const cases = metric.cases?.(settings);
  const extra = sum(setsDue(metric, settings, generation).map((set) => cases?.[set] ?? 0));
  return Number(settings.population) * (cases?.fresh || 1) + extra;
}
