import { lazy, Suspense, useState } from 'react';
import { useStore } from 'zustand';
import type { NodeId } from '../../core/neural/blueprint';
import { plural } from '../../core/words';
import { pageTheme } from '../../render/theme';
import type { Training } from '../../store/training';
import { scoredSettings } from '../../store/training-state';
import { useTimeline } from '../../ui/analysis/timeline';
import { SaveClip } from '../../ui/clip/SaveClip';
import { cellKey } from '../../ui/grid/elite-replay';
import type { LabCard } from '../../ui/layout/cards';
import { lazyExport } from '../../ui/lazy-export';
import type { LabPageProps } from '../../ui/shell/lab-page';
import { raceCard, rewardCard, useShippedCard } from '../../ui/training/cards';
import { TrainingCaption } from '../../ui/training/TrainingCaption';
import { TrainingLayout } from '../../ui/training/TrainingLayout';
import { TrainingPage } from '../../ui/training/TrainingPage';
import { ReplayStage } from '../../ui/transport/ReplayStage';
import { tourKey, useShippedTour } from '../../ui/unseen/tour';
import { BodyCard } from './editor/BodyCard';
import { creatureMetric } from './model/metric';
import { creatureRules } from './model/rules';
import { freshCourses } from './model/terrain/terrain';
import type { CreatureTypes } from './model/types';
import { creatureOutline } from './panels/outline';
import { ScorePanel } from './panels/ScorePanel';
import { courseTour } from './panels/unseen/tour';
import { describeScene } from './stage/describe-scene';
import { CreatureView } from './stage/view';
import { nameStage } from './stage/words';

const BrainPanel = lazyExport(() => import('./panels/BrainPanel'), 'BrainPanel');
const GroundCard = lazyExport(() => import('./panels/GroundCard'), 'GroundCard');
const Stuck = lazy(() => import('./stage/Stuck'));
const CreatureRace = lazy(() => import('./race/CreatureRace'));
const RewardPanel = lazy(() => import('./panels/RewardPanel'));
const CourseTest = lazy(() => import('./panels/unseen/CourseTest'));

const REPLAY_KEYS = [tourKey(courseTour), cellKey(creatureOutline)];

const NO_GROUND = 'A swimmer has no ground. Choose another task.';

export default function CreaturePage({ route }: LabPageProps) {
  return (
    <TrainingPage<CreatureTypes> rules={creatureRules} route={route} replayKeys={REPLAY_KEYS}>
      {(training) => <CreatureLab training={training} route={route} />}
    </TrainingPage>
  );
}

function CreatureLab({ training, route }: LabPageProps & { readonly training: Training<CreatureTypes> }) {
  const [showGhosts, setShowGhosts] = useState(true);
  const [highlight, setHighlight] = useState<NodeId | null>(null);
  const timeline = useTimeline(training, creatureMetric.unit, (settings) =>
    freshCourses(settings) > 0 ? ', on the first of its fresh courses' : null,
  );
  const swims = useStore(training.store, ({ settings }) => settings.task === 'swim');
  const swam = useStore(training.store, (state) => scoredSettings(state).task === 'swim');
  useShippedTour(courseTour, training, route);

  const own: LabCard[] = [
    {
      key: 'editor',
      title: 'Body',
      tools: ['Edit body', 'Draw a new one', 'Restart from noise', 'Open a body file', 'Download the body'],
      sets: ['body'],
      resident: true,
      content: <BodyCard training={training} />,
    },
    {
      key: 'ground',
      title: 'Ground',
      tools: ['Draw a course'],
      sets: ['terrain'],
      absent: swims && NO_GROUND,
      content: <GroundCard training={training} />,
    },
    raceCard(training, (close) => <CreatureRace training={training} onClose={close} />),
    useShippedCard(training.rules.lab),
  ];
  const unseen: LabCard = {
    key: 'unseen',
    title: 'Test this run',
    aliases: 'unseen courses learn memorise',
    tools: ['Watch it on a course'],
    absent: (swims || swam) && NO_GROUND,
    content: <CourseTest training={training} />,
  };
  return (
    <TrainingLayout
      training={training}
      route={route}
      task={creatureOutline}
      timeline={timeline}
      caption={<TrainingCaption training={training} describe={describeScene} />}
      stage={
        <>
          <ReplayStage training={training} View={CreatureView} options={{ showGhosts, highlight }} nameOf={nameStage} />
          <Suspense>
            <Stuck training={training} />
          </Suspense>
        </>
      }
      toggles={[{ label: 'Ghosts', key: 'G', on: showGhosts, onChange: setShowGhosts }]}
      chart={{ title: 'Score', content: <ScorePanel training={training} timeline={timeline} /> }}
      brain={<BrainPanel training={training} highlight={highlight} onHighlight={setHighlight} />}
      clip={
        <SaveClip
          training={training}
          view={(host, { scene, rivals, cast }) => {
            const view = new CreatureView(host);
            const options = { theme: pageTheme(), showGhosts, highlight: null, rivals, cast };
            return (time) => view.draw(scene, time, options);
          }}
        />
      }
      meanOf={(settings) =>
        freshCourses(settings) > 0 ? plural(settings.validationCourses, 'validation course') : null
      }
      question={{ key: 'draw', title: 'Can I draw my own, and race it?', cards: own }}
      cards={{ change: [rewardCard(<RewardPanel training={training} />)], proof: [unseen] }}
    />
  );
}
