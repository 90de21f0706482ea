/** What the stage says, on the canvas and to a screen reader. */

import type { Result } from '../../../core/episode';
import { progressOf } from '../../../core/formula/progress';
import { decimal } from '../../../core/words';
import type { Rival } from '../../../workers/analysis';
import { FRAMES_PER_SECOND } from '../model/physics/constants';
import type { CreatureSettings, Objective } from '../model/settings';
import { hasCourse, isGenerated } from '../model/terrain/terrain';
import type { CreatureScene, CreatureTypes } from '../model/types';

const DOES: Record<Objective, string> = { run: 'runs', swim: 'swims', jump: 'jumps' };
const DID: Record<Objective, string> = { run: 'Ran', swim: 'Swam', jump: 'Hopped' };

/** By ending. */
export const FALLS: Readonly<Record<string, string | undefined>> = { head: 'Head down', gap: 'Fell in a gap' };

export function metres(length: number, digits = 2): string {
  return `${decimal(length, digits)} m`;
}

export function verdict(task: Objective, result: Result): { title: string; detail: string } {
  const { ending, frames } = result;
  const score = progressOf(result);
  const seconds = `${decimal(frames / FRAMES_PER_SECOND, 1)} s`;
  const fall = FALLS[ending];
  if (fall) return { title: `${fall} at ${metres(score)}`, detail: `That ends the trial, after ${seconds}` };
  const way = task === 'jump' ? ' in all' : score <= -0.005 ? ' backwards' : '';
  return { title: `${DID[task]} ${metres(Math.abs(score))}${way}`, detail: `Time is up after ${seconds}` };
}

function groundOf(settings: CreatureSettings): string {
  if (!hasCourse(settings)) return '';
  return isGenerated(settings) ? ` on a course (${settings.terrain})` : ' on a drawn course';
}

export function nameStage(
  scene: CreatureScene | null,
  result: Result | null,
  rivals: readonly Rival<CreatureTypes>[],
  time: number,
): string {
  if (!scene) return 'The stage, where the champion will play';
  const { task } = scene.settings;
  const others = rivals.map(({ label, scene: { recording } }) =>
    time < recording.frames ? label : `${label} (${verdict(task, recording).title})`,
  );
  const cast = `The stage, where the champion ${DOES[task]}${groundOf(scene.settings)}${others.length > 0 ? ` beside ${others.join(', ')}` : ''}`;
  if (!result) return cast;
  const { title, detail } = verdict(task, result);
  return `${cast}. ${title}. ${detail}`;
}
