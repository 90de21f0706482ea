/** What a lab tells the panel that tests its champions on unseen cases. */
import type { LabTypes } from '../../core/training/lab-types';
import type { Metric } from '../../core/training/metric';
import type { SeededTrial } from '../../core/training/task';
import type { Unseen } from '../../core/training/unseen';
import type { ChartSpec, Level } from '../chart/chart-data';
import type { Tour } from './tour';

/** How the champion that the run keeps did, as of `generation`. */
export interface Report<L extends LabTypes> extends Unseen {
  readonly generation: number;
  readonly settings: L['settings'];
  /** The generation in which training on the present cases began. */
  readonly since: number;
}

export interface Verdict {
  readonly headline: string;
  readonly detail: string;
}

export interface UnseenTest<L extends LabTypes> extends Tour<L> {
  readonly metric: Metric<L['settings']>;
  /** The number of test cases. */
  readonly count: number;
  verdictOf(report: Report<L>): Verdict;
  /** Its two series are `tested` and `trained`. */
  readonly chart: ChartSpec;
  readonly level?: Level;
  /** Names the test cases, where settings choose them. The chart begins at the last change of it. */
  basis?(settings: L['settings']): string;
  tested(trials: readonly SeededTrial[]): number;
  /** Null where the training's scores are on another scale. */
  trained(row: L['row'], settings: L['settings']): number | null;
  /** The trials to look into. */
  readonly list: {
    readonly title: string;
    of(trials: readonly SeededTrial[]): readonly SeededTrial[];
    /** How it ended, and how far it came. */
    describe(trial: SeededTrial, settings: L['settings']): readonly [ending: string, reach: string];
  };
}
