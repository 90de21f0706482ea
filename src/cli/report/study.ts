/** All that a report says of a sweep, whether in a terminal, as JSON or on its page. */

import { type Comparison, compare, type Measure } from '../../core/experiment/compare';
import type { RunResult } from '../../core/experiment/result';
import { sentenceOf } from '../../core/experiment/sentence';
import type { SweepPlan } from '../../core/format/sweep';
import { counted, grouped } from '../../core/words';

export interface Study {
  readonly plan: SweepPlan;
  /** In the order of the plan. */
  readonly results: readonly RunResult[];
  readonly planned: number;
  /** One for all the variants that have runs. If they share no seed or no cost, one for each. */
  readonly comparisons: readonly Comparison[];
  /** What the figures measure, and in what. */
  readonly measure: string;
  /** What limits the figures. */
  readonly cautions: readonly string[];
  /** By variant: a sentence on how it differs from the first. */
  readonly findings: ReadonlyMap<string, string>;
}

export function studyOf(plan: SweepPlan, results: readonly RunResult[]): Study {
  const planned = plan.variants.length * plan.seeds.length;
  const measure: Measure = plan.unseen ? 'unseen' : 'best';
  const begun = new Set(results.map(({ variant }) => variant));
  const names = plan.variants.map(({ name }) => name).filter((name) => begun.has(name));
  const { byProgress } = plan;
  const whole = compare(names, results, measure, 'first', byProgress);

  const cautions: string[] = [];
  if (results.length < planned) {
    const done = `${grouped(results.length)} of ${counted(planned, 'run')}`;
    cautions.push(`This sweep is partial, with ${done} done. Run the sweep again to finish it.`);
  }
  if (whole && whole.seeds.length * names.length < results.length) {
    cautions.push(`The figures use only the seeds that every variant shown has finished: ${whole.seeds.length}.`);
  }
  if (!whole && names.length > 1) {
    cautions.push('The variants share no finished seed, or no cost at which all have a score. Each stands alone.');
  }
  if (whole && results.some(({ cost }) => cost > whole.cost)) {
    const what = plan.unseen ? 'Scores and successes' : 'All figures';
    const cost = `${grouped(whole.cost)} ${plan.units.cost}`;
    cautions.push(`Some variants spent more than others. ${what} are read at equal cost: ${cost}.`);
  }
  if (byProgress && !plan.unseen) {
    cautions.push("The variants' formulas differ, so they are compared by progress: the lab's own score.");
  }
  if (whole && !whole.sameScale && !plan.unseen) {
    cautions.push('Not all variants earn their scores on the same thing. Compare those by their successes.');
  }
  return {
    plan,
    results,
    planned,
    comparisons: whole
      ? [whole]
      : names.flatMap((name) => compare([name], results, measure, 'first', byProgress) ?? []),
    measure: plan.unseen
      ? `Share of ${grouped(plan.unseen)} unseen ${plan.units.cases ?? 'levels'} finished, in percent`
      : `${byProgress ? "Progress of each run's best" : 'Best score of each run'}, in ${plan.units.score}`,
    cautions,
    findings: new Map(
      whole?.differences.map((each) => [each.name, sentenceOf(whole, each, plan.units.score, plan.units.cases)]),
    ),
  };
}

/** The plan in a line. */
export function describePlan({ lab, variants, seeds, length, units, shared }: SweepPlan): string {
  const each =
    'budget' in length
      ? `a budget of ${counted(length.budget, units.cost.slice(0, -1))}`
      : counted(length.generations, units.cost === 'attempts' ? 'generation' : units.cost.slice(0, -1));
  const settings = Object.entries(shared).map(([key, value]) => `${key}=${value}`);
  const runs = `${counted(variants.length, 'variant')} of ${lab} on ${counted(seeds.length, 'seed')}`;
  return `${runs}, ${each} a run${settings.length > 0 ? `, with ${settings.join(' ')}` : ''}.`;
}

export function describeSuccess({ variants }: SweepPlan): string {
  const rules = [...new Set(variants.map(({ success }) => success))];
  return `A run succeeds when ${rules.join(', or ')}${rules.length > 1 ? ', as fits its variant' : ''}.`;
}
