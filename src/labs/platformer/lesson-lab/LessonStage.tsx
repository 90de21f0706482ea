import { useState } from 'react';
import type { LessonStageProps } from '../../../ui/lessons/lesson-lab';
import { useStaged } from '../../../ui/lessons/staged';
import type { PlatformerScene, PlatformerTypes } from '../model/types';
import { Brain } from '../panels/BrainPanel';
import { PlatformerStage } from '../stage/PlatformerStage';

export default function LessonStage({ scene, playhead, showsBrain }: LessonStageProps<PlatformerScene>) {
  const staged = useStaged<PlatformerTypes>(scene, playhead);
  const [highlight, setHighlight] = useState<number | null>(null);
  return (
    <>
      <div className="lesson-picture">
        <PlatformerStage training={staged} showGhosts showSensors={showsBrain} highlight={highlight} />
      </div>
      {showsBrain && <Brain {...{ scene, playhead, highlight }} settings={scene.settings} onHighlight={setHighlight} />}
    </>
  );
}
