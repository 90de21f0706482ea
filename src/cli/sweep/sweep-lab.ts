/** What a plan and a job both state, and are both held to: the lab, the length of a run and its test. */

import type { RunLength } from '../../core/experiment/plan';
import type { SweepPlan } from '../../core/format/sweep';
import { InputError } from '../../core/input-error';
import { type Lab, loadStepper, loadTask } from '../../core/lab/lab';
import { MAX_GENERATION } from '../../core/recipe';
import type { LabRules } from '../../core/settings';
import { defaults, parseWhole, type Settings } from '../../core/settings';
import { MAX_UNSEEN } from '../../core/training/validation';

export interface SweepLab extends LabRules {
  readonly units: SweepPlan['units'];
  success(settings: Settings): string;
  /** Only for a lab that has an end. */
  readonly steps?: number;
  readonly hasUnseen: boolean;
  whyUntested?(settings: Settings): string | null;
}

export async function loadLab(labs: readonly Lab[], name: string): Promise<SweepLab> {
  const stepper = await loadStepper(labs, name);
  if (stepper) {
    const { lab, rules, table } = stepper;
    const { units, success } = stepper.measure;
    const steps = stepper.stepsLeft?.(stepper.start({ seed: 0, settings: defaults(table), changes: [] }));
    return { lab, rules, table, units, success: () => success, steps, hasUnseen: false };
  }
  const { lab, rules, table, metric, unseen, module } = await loadTask(labs, name);
  const { unit, caseName, success, whyUntested } = metric;
  const units = { score: unit, cost: 'attempts', ...(caseName && { cases: caseName }) };
  return { lab, rules, table, module, units, success, hasUnseen: unseen !== undefined, whyUntested };
}

/** A value as it would be typed after `--set`, so that one reader judges both. */
export function typed(value: unknown): string {
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

export function readRunLength(
  { lab, steps, hasUnseen }: SweepLab,
  { generations, budget, unseen }: Record<string, unknown>,
): { length: RunLength; unseen?: number } {
  const lengthOf = (): RunLength => {
    if (budget !== undefined) {
      if (generations !== undefined) throw new InputError('Give either generations or budget, not both.');
      return { budget: parseWhole('budget', typed(budget), 1, MAX_GENERATION) };
    }
    if (generations !== undefined) {
      return {
        generations: Math.min(parseWhole('generations', typed(generations), 1, MAX_GENERATION), steps ?? Infinity),
      };
    }
    if (steps === undefined) throw new InputError('The length of a run is missing. Give generations, or budget.');
    return { generations: steps };
  };
  if (unseen === undefined) return { length: lengthOf() };
  if (!hasUnseen) throw new InputError(`The ${lab} lab has no unseen levels.`);
  return { length: lengthOf(), unseen: parseWhole('unseen', typed(unseen), 1, MAX_UNSEEN) };
}
