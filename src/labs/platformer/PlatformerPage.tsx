import { lazy, Suspense, useState } from 'react';
import { useStore } from 'zustand';
import { plural } from '../../core/words';
import { pageTheme } from '../../render/theme';
import type { Training } from '../../store/training';
import { useTimeline } from '../../ui/analysis/timeline';
import { SaveClip } from '../../ui/clip/SaveClip';
import { cellKey } from '../../ui/grid/elite-replay';
import { lazyExport } from '../../ui/lazy-export';
import type { LabPageProps } from '../../ui/shell/lab-page';
import { TrainingCaption } from '../../ui/training/TrainingCaption';
import { TrainingLayout } from '../../ui/training/TrainingLayout';
import { TrainingPage } from '../../ui/training/TrainingPage';
import { tourKey, useShippedTour } from '../../ui/unseen/tour';
import { challengeQuestion, usePlatformerCards } from './cards';
import { isInDoubt } from './model/levels/doubt';
import { platformerMetric } from './model/metric';
import { platformerRules } from './model/rules';
import type { PlatformerTypes } from './model/types';
import { levelBackdrop } from './panels/deaths/level-backdrop';
import { FitnessPanel } from './panels/FitnessPanel';
import { platformerOutline } from './panels/outline';
import { levelTour } from './panels/unseen/tour';
import { describeScene } from './stage/describe-scene';
import { PlatformerStage } from './stage/PlatformerStage';
import { PlatformerView } from './stage/view';

const BrainPanel = lazyExport(() => import('./panels/BrainPanel'), 'BrainPanel');
const ImpossibleNotice = lazy(() => import('./editor/ImpossibleNotice'));

const REPLAY_KEYS = [tourKey(levelTour), cellKey(platformerOutline)];

export default function PlatformerPage({ route }: LabPageProps) {
  return (
    <TrainingPage<PlatformerTypes> rules={platformerRules} route={route} replayKeys={REPLAY_KEYS}>
      {(training) => (
        <>
          <LevelCheck training={training} />
          <PlatformerLab training={training} route={route} />
        </>
      )}
    </TrainingPage>
  );
}

function LevelCheck({ training }: { readonly training: Training<PlatformerTypes> }) {
  const isWanted = useStore(training.store, ({ settings }) => isInDoubt(settings));
  return <Suspense>{isWanted && <ImpossibleNotice training={training} />}</Suspense>;
}

function PlatformerLab({ training, route }: LabPageProps & { readonly training: Training<PlatformerTypes> }) {
  const [showGhosts, setShowGhosts] = useState(true);
  const [showSensors, setShowSensors] = useState(true);
  const [highlight, setHighlight] = useState<number | null>(null);
  const timeline = useTimeline(training, platformerMetric.unit, ({ levelsPerGeneration }) =>
    levelsPerGeneration > 0 ? ', on the first of its fresh levels' : null,
  );
  const cards = usePlatformerCards(training, timeline);
  useShippedTour(levelTour, training, route);
  return (
    <TrainingLayout
      training={training}
      route={route}
      task={platformerOutline}
      timeline={timeline}
      caption={<TrainingCaption training={training} describe={describeScene} />}
      stage={
        <PlatformerStage training={training} showGhosts={showGhosts} showSensors={showSensors} highlight={highlight} />
      }
      toggles={[
        { label: 'Ghosts', key: 'G', on: showGhosts, onChange: setShowGhosts },
        { label: 'Sensors', key: 'S', on: showSensors, onChange: setShowSensors },
      ]}
      chart={{ title: 'Fitness', content: <FitnessPanel training={training} timeline={timeline} /> }}
      brain={<BrainPanel training={training} highlight={highlight} onHighlight={setHighlight} />}
      clip={
        <SaveClip
          training={training}
          view={(host, { scene, rivals, cast }) => {
            const view = new PlatformerView(host);
            const options = { theme: pageTheme(), showGhosts, showSensors, highlight: null, rivals, cast };
            return (time) => view.draw(scene, time, options);
          }}
        />
      }
      meanOf={({ levelsPerGeneration, validationLevels }) =>
        levelsPerGeneration > 0 ? plural(validationLevels, 'validation level') : null
      }
      backdrop={levelBackdrop}
      question={challengeQuestion(training)}
      cards={cards}
    />
  );
}
