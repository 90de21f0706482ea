/** What a run is called until a person names it. */
import type { LabRules, Settings } from '../core/settings';
import { digest } from '../core/typed-json';

const PREFIX = 'evolarium.drawing-name.';

export function runName<S extends Settings>(rules: LabRules<S>, settings: S, seed: number): string {
  return `${subjectOf(rules, settings)}, seed ${seed}`;
}

/** "Biped running". A served task goes by its own name. */
export function subjectOf<S extends Settings>(rules: LabRules<S>, settings: S): string {
  return rules.subject?.(settings, drawingName) ?? rules.lab;
}

/** For a drawing whose code has no room for its name. Only this browser knows it, and only if it may store. */
export function nameDrawing(code: string, name: string): void {
  try {
    localStorage.setItem(PREFIX + digest(code), name);
  } catch {}
}

function drawingName(code: string): string | null {
  try {
    return localStorage.getItem(PREFIX + digest(code));
  } catch {
    return null;
  }
}
