import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { Level } from '../../../core/platform/level';
import { describeObstacle } from '../../../core/platform/verdict-words';
import type { Training } from '../../../store/training';
import { Notice } from '../../../ui/controls/Notice';
import { obstacleIn } from '../../../ui/level-editor/way';
import { levelOf } from '../model/levels/levels';
import type { PlatformerTypes } from '../model/types';
import { useSolverAnswers } from './solver-answers';
import { nameSpeeds, offerIn, remedyWords } from './speed-words';
import { changeSpeeds } from './speeds';

/** Warns, while training goes on, that the run's one level cannot be finished. */
export default function ImpossibleNotice({ training }: { readonly training: Training<PlatformerTypes> }) {
  const settings = useStore(training.store, (state) => state.settings);
  const level = useMemo(() => levelOf({ seed: 0, generation: 0, settings }), [settings]);
  const [dismissed, dismiss] = useState<Level | null>(null);
  const { way, remedy } = useSolverAnswers(level === dismissed ? null : level);
  const obstacle = obstacleIn(way);
  if (!obstacle) return null;
  const offer = offerIn(remedy);
  const accept = (): void => {
    if (offer) changeSpeeds(training, offer);
    training.showChanges();
  };
  return (
    <Notice
      title="Nobody can finish the level in training"
      message={`${describeObstacle(obstacle, level.world)} ${remedyWords(remedy, settings)}`}
    >
      {offer && (
        <button type="button" className="button primary" onClick={accept}>
          Use {nameSpeeds(offer, settings)}
        </button>
      )}
      <button type="button" className="button" onClick={() => dismiss(level)}>
        Train anyway
      </button>
    </Notice>
  );
}
