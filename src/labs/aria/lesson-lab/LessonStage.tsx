import { useMemo } from 'react';
import type { LessonStageProps } from '../../../ui/lessons/lesson-lab';
import { useLatest } from '../../../ui/lessons/staged';
import { movesBegun, type Take } from '../progress';
import type { SessionState } from '../session';
import { AriaStage } from '../stage/AriaStage';

const LAYERS = { memory: true, trails: true, checkpoints: true, rivals: false };
const REPLAYING = { isReplay: true, isOver: false, due: null, isRushing: false, pace: 'every', repeat: true } as const;

export default function LessonStage({ scene, playhead, speed, paused }: LessonStageProps<Take>) {
  const shown = useLatest({ ...REPLAYING, run: scene.run, take: scene, speed, paused });
  const session = useMemo(() => {
    const getState = (): SessionState => ({
      ...shown.getState(),
      moves: movesBegun(shown.getState().take, playhead.time),
    });
    return { store: { getState }, playhead };
  }, [shown, playhead]);
  return (
    <div className="lesson-picture">
      <AriaStage session={session} layers={LAYERS} />
    </div>
  );
}
