/** What a run is called until a person names it. */

import { defaults, type LabRules, type Settings } from '../core/settings';
import { digest } from '../core/typed-json';
import { readPreference, writePreference } from './preferences';

const PREFIX = 'evolarium.drawing-name.';

export function runName<S extends Settings>(rules: LabRules<S>, settings: S, seed: number): string {
  return `${subjectOf(rules, settings)}, seed ${seed}`;
}

/** Of a clip or a champion, without an ending: `creature-biped-jumping-seed-7-generation-40`. The lab's usual body or level goes unsaid. */
export function replayFileName<S extends Settings>(rules: LabRules<S>, settings: S, seed: number, generation: number) {
  const [subject, usual] = [settings, defaults(rules.table)].map((each) => subjectOf(rules, each));
  const words = subject === usual ? [] : (subject.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);
  return [rules.lab, ...words, 'seed', seed, 'generation', generation].join('-');
}

/** "Biped running". A served task goes by its own name. */
function subjectOf<S extends Settings>(rules: LabRules<S>, settings: S): string {
  return rules.subject?.(settings, drawingName) ?? rules.lab;
}

/** For a drawing whose code has no room for its name. Only this browser knows it, and only if it may store. */
export function nameDrawing(code: string, name: string): void {
  writePreference(PREFIX + digest(code), name);
}

function drawingName(code: string): string | null {
  return readPreference(PREFIX + digest(code));
}
