import { useCallback, useSyncExternalStore } from 'react';
import type { LessonStageProps } from '../../../ui/lessons/lesson-lab';
import { Mix } from '../panels/MixPanel';
import { Stage } from '../stage/Stage';
import { type ArenaScene, TURN_FRAMES } from './scene';

export default function LessonStage({ scene: { turns, pools }, playhead, speed }: LessonStageProps<ArenaScene>) {
  const turn = useSyncExternalStore(
    useCallback((listener: () => void) => playhead.onDraw(listener), [playhead]),
    () => Math.min(Math.floor(playhead.frame / TURN_FRAMES), turns.length - 1),
  );
  return (
    <>
      {/* Any lower, and the plates would cover the fighters. */}
      <div className="lesson-picture" style={{ minHeight: 320 }}>
        <Stage game={turns[turn]} speed={speed} />
      </div>
      <Mix title="The monsters' stat mix" mixes={pools} chosen={pools.length - 1} span={[1, pools.length]} />
    </>
  );
}
