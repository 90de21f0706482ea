/** A lab with no population to score, as the command drives it: one step at a time, on one thread. */

import type { Saved } from '../format/saved';
import type { Recipe } from '../recipe';
import type { LabRules, Settings } from '../settings';

export interface Stepper<S extends Settings = Settings, Run = unknown> extends LabRules<S> {
  /** How a sweep judges a run. */
  readonly measure: {
    /** The key of the count in the summary that goes up with each step that goes well. */
    readonly score: string;
    readonly units: { readonly score: string; readonly cost: string };
    /** Follows "A run succeeds when". */
    readonly success: string;
    /** See `Metric`. */
    scale(settings: S): string;
  };
  start(recipe: Recipe<S>): Run;
  /** Throws an `InputError` unless the save is a whole run of this lab. */
  restore(saved: Saved): Run;
  /** The run that a link with this query opens. Throws an `InputError` that names what is wrong. */
  follow(query: string): Run;
  save(run: Run): Saved;
  /** The settings in force. */
  settingsOf(run: Run): S;
  /** The run with other settings from now on. Never called for a setting that `restarts`. */
  change?(run: Run, settings: S): Run;
  /** Only for a lab that has an end. Without `--generations` it runs until no step is left. */
  stepsLeft?(run: Run): number;
  /** Only for a lab that can be solved for good: whether the run has met `measure.success`. */
  isSolved?(run: Run): boolean;
  /** What `--generations` counts. `line` is printed by `--json`, and `text` without it. */
  step(run: Run): { readonly run: Run; readonly line: object; readonly text: string };
  summary(run: Run): { readonly seed: number; readonly hash: string };
}
