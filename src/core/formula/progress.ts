/** `progress` is the score under a lab's own rule. It is kept beside a formula's, and success is judged by it. */
import type { Settings } from '../settings';

export const PROGRESS = 'progress';

/** Whether a task's scores are a formula's, and not the lab's own. */
export function hasFormula({ fitness = PROGRESS }: Settings): boolean {
  return fitness !== PROGRESS;
}

/** These settings under the lab's own rule. */
export function withoutFormula<S extends Settings>(settings: S): S {
  return hasFormula(settings) ? { ...settings, fitness: PROGRESS } : settings;
}

/** Without a formula a champion or a trial has no `progress` of its own, as that is its score. */
export function progressOf({
  score,
  progress = score,
}: {
  readonly score: number;
  readonly progress?: number;
}): number {
  return progress;
}
