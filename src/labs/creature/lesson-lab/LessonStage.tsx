import type { LessonStageProps } from '../../../ui/lessons/lesson-lab';
import { useStaged } from '../../../ui/lessons/staged';
import { ReplayStage } from '../../../ui/transport/ReplayStage';
import type { CreatureScene, CreatureTypes } from '../model/types';
import { CreatureView } from '../stage/view';
import { nameStage } from '../stage/words';

const OPTIONS = { showGhosts: true, highlight: null };

export default function LessonStage({ scene, playhead }: LessonStageProps<CreatureScene>) {
  const staged = useStaged<CreatureTypes>(scene, playhead);
  return (
    <div className="lesson-picture">
      <ReplayStage training={staged} View={CreatureView} options={OPTIONS} nameOf={nameStage} />
    </div>
  );
}
