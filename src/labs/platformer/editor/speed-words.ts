/** Speeds as the page names them. */
import type { Remedy } from '../../../core/platform/remedy';
import { changedSpeeds, describeRemedy, type SpeedNamer } from '../../../core/platform/verdict-words';
import type { Speeds } from '../../../core/platform/world';
import { listed } from '../../../core/words';
import type { Answer } from '../../../ui/level-editor/worker-answer';
import { platformerRules } from '../model/rules';

/** As in "run speed 5". */
export const nameSpeeds: SpeedNamer = (speeds, from) =>
  listed(
    changedSpeeds(speeds, from).map((key) => `${platformerRules.table.rows[key].label.toLowerCase()} ${speeds[key]}`),
  );

export function offerIn(remedy: Answer<Remedy>): Speeds | null {
  return remedy && 'value' in remedy ? remedy.value.speeds : null;
}

export function remedyWords(remedy: Answer<Remedy>, from: Speeds): string {
  if (!remedy) return 'Trying higher speeds…';
  if ('failure' in remedy) return `Higher speeds were not tried. ${remedy.failure}`;
  return describeRemedy(remedy.value, from, nameSpeeds);
}
