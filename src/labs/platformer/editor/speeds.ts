/** The speeds at which a drawing is played, and what the solver's line offers to do about them. */
import type { Obstacle } from '../../../core/platform/obstacle';
import type { Remedy } from '../../../core/platform/remedy';
import { changedSpeeds } from '../../../core/platform/verdict-words';
import { type Speeds, USUAL_SPEEDS } from '../../../core/platform/world';
import type { Training } from '../../../store/training';
import type { Drawing } from '../../../ui/level-editor/drawing';
import type { Finding } from '../../../ui/level-editor/kind';
import type { Answer } from '../../../ui/level-editor/worker-answer';
import type { PlatformerTypes } from '../model/types';
import { nameSpeeds, offerIn, remedyWords } from './speed-words';

export function speedsOf(drawing: Drawing, { store }: Training<PlatformerTypes>): Speeds {
  const { runSpeed, jumpSpeed } = drawing.speeds ?? store.getState().settings;
  return { runSpeed, jumpSpeed };
}

export function changeSpeeds(training: Training<PlatformerTypes>, speeds: Speeds): void {
  for (const key of changedSpeeds(speeds, training.store.getState().settings))
    training.change(key, String(speeds[key]));
}

/** The offer of speeds that work, or else the way back to the usual ones. */
export function speedsRemark(
  speeds: Speeds,
  obstacle: Obstacle | null,
  remedy: Answer<Remedy>,
  choose: (speeds: Speeds) => void,
): Pick<Finding, 'text' | 'action'> {
  const unusual = nameSpeeds(speeds, USUAL_SPEEDS);
  const text = [unusual && `That is at ${unusual}.`, obstacle && remedyWords(remedy, speeds)].filter(Boolean).join(' ');
  const offer = offerIn(remedy);
  if (offer) return { text, action: { label: `Use ${nameSpeeds(offer, speeds)}`, run: () => choose(offer) } };
  return unusual ? { text, action: { label: 'Use the usual speeds', run: () => choose(USUAL_SPEEDS) } } : { text };
}
