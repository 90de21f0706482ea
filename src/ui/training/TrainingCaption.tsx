import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import type { TrainingState } from '../../store/training-state';
import { Caption } from '../readouts/Caption';
import { useLasting } from './pacing';
import { useTimeLeft } from './time-left';

/** A generation that is scored sooner than this gets no progress bar and no line, as they would only flicker. */
const NOTICEABLE_MS = 350;

interface TrainingCaptionProps<L extends LabTypes> {
  readonly training: Training<L>;
  /** The lab's own line on what is on the stage. */
  describe(scene: L['scene']): string;
}

export function TrainingCaption<L extends LabTypes>({ training, describe }: TrainingCaptionProps<L>) {
  const state = useStore(
    training.store,
    useShallow(({ phase, pace, paused, target, generations, scene, failure, visit, origin }) => {
      return { phase, pace, paused, target, generations, scene, failure, visit, origin };
    }),
  );
  const { phase, pace, paused, target, generations, scene, failure, visit } = state;
  const working = phase.kind === 'evaluating' && failure === null && (!paused || pace === 'every' || !scene);
  const slow = useLasting(working ? phase.generation : null, NOTICEABLE_MS);
  const waiting = useLasting(working && scene ? scene.generation : null, NOTICEABLE_MS);
  const share = phase.kind === 'evaluating' ? phase.progress : 0;
  const timeLeft = useTimeLeft(training, target);

  if (visit) {
    return (
      <Caption
        status={`Replaying ${visit.cast.guest ?? `generation ${visit.cast.generation}`}`}
        progress={visit.progress}
        line={visit.line + (visit.progress !== null ? ' Recomputing it.' : paused ? ' Paused.' : '')}
        action={
          <button type="button" className="button" onClick={training.skip}>
            Back to training
          </button>
        }
      />
    );
  }
  return (
    <Caption
      status={`${phase.kind === 'showcasing' ? 'Showcasing' : 'Evaluating'} generation ${phase.generation}`}
      quiet={pace === 'turbo' || target !== null || (pace === 'champions' && phase.kind === 'evaluating')}
      progress={target !== null ? Math.min((generations + share) / (target + 1), 1) : slow ? share : null}
      line={lineOf(state, waiting, describe) + (timeLeft ? ` About ${timeLeft} left.` : '')}
      action={
        target !== null && (
          <button type="button" className="button" onClick={training.cancelTarget}>
            Cancel
          </button>
        )
      }
    />
  );
}

/** `waiting` is whether the next showcase has been a noticeable time in coming. */
function lineOf<L extends LabTypes>(
  {
    pace,
    paused,
    target,
    scene,
    failure,
    origin,
  }: Pick<TrainingState<L>, 'pace' | 'paused' | 'target' | 'scene' | 'failure' | 'origin'>,
  waiting: boolean,
  describe: (scene: L['scene']) => string,
): string {
  if (failure !== null) return 'Training has stopped.';
  if (target !== null)
    return origin
      ? `Training the fork up to generation ${target}.`
      : `Recomputing the run up to generation ${target}, where it opens.`;
  if (!scene) return 'The first generation is taking its turn, out of sight. The best will play here.';
  if (pace === 'every' && waiting) return 'The next generation is taking its turn, out of sight.';
  if (paused) return `Paused on the champion of generation ${scene.generation}. Press play, or step frame by frame.`;
  if (pace === 'turbo') return `Training runs flat out while the champion of generation ${scene.generation} plays.`;
  if (waiting) {
    return `Training until someone beats the champion of generation ${scene.generation}, who plays on meanwhile.`;
  }
  return describe(scene);
}
