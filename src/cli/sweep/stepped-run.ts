/** A run of a lab with no population, in the form that a comparison takes. A step costs 1. */

import type { RunSpec } from '../../core/experiment/plan';
import type { CurvePoint, RunResult } from '../../core/experiment/result';
import type { Stepper } from '../../core/lab/stepper';
import { defaults } from '../../core/settings';

/** A summary hashes the whole run, so it is not taken at every step of a long one. */
const MAX_POINTS = 100;

export function stepThrough(
  stepper: Stepper,
  { variant, seed, length }: RunSpec,
  onProgress: (share: number) => void,
): RunResult {
  const settings = { ...defaults(stepper.table), ...variant.settings };
  let run = stepper.start({ seed, settings, changes: [] });
  const wanted = 'budget' in length ? length.budget : length.generations;
  const steps = Math.min(wanted, stepper.stepsLeft?.(run) ?? Infinity);
  const stride = Math.ceil(steps / MAX_POINTS);
  const curve: CurvePoint[] = [];
  for (let cost = 1; cost <= steps; cost++) {
    ({ run } = stepper.step(run));
    if (cost > 1 && cost < steps && cost % stride > 0) continue;
    const summary: Record<string, unknown> = stepper.summary(run);
    const best = Number(summary[stepper.measure.score]);
    curve.push({ generation: cost - 1, cost, best, succeeded: best === cost });
    onProgress(cost / steps);
  }
  const { generation, ...end } = curve[curve.length - 1];
  const { seed: _, hash, ...summary } = stepper.summary(run);
  const scale = stepper.measure.scale(settings);
  return { variant: variant.name, seed, curve, ...end, allowed: steps, scale, summary, hash };
}
