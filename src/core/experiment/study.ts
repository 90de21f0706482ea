import type { Measure } from './compare';
import type { Guess, Guide } from './guide';
import type { ExperimentPlan } from './plan';

/** The measure is fixed before the runs, so that it cannot be picked to suit them. */
export interface Study {
  readonly title: string;
  readonly plan: ExperimentPlan;
  readonly measure: Measure;
  readonly guided?: { readonly guide: Guide; readonly guess: Guess };
}
