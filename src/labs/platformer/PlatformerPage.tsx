import { lazy, Suspense, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { pageTheme } from '../../render/theme';
import type { Training } from '../../store/training';
import { StageDock } from '../../ui/analysis/StageDock';
import { useTimeline } from '../../ui/analysis/timeline';
import { SaveClip } from '../../ui/clip/SaveClip';
import { Experiments, ExperimentsLead } from '../../ui/experiment/Experiments';
import { FormulaCard } from '../../ui/formula/FormulaCard';
import { cellKey } from '../../ui/grid/elite-replay';
import { LabLayout } from '../../ui/shell/LabLayout';
import type { LabPageProps } from '../../ui/shell/lab-page';
import { TrainingCaption } from '../../ui/training/TrainingCaption';
import { TrainingLog } from '../../ui/training/TrainingLog';
import { TrainingPage } from '../../ui/training/TrainingPage';
import { TrainingSettings } from '../../ui/training/TrainingSettings';
import { TrainingTransport } from '../../ui/training/TrainingTransport';
import { Interlude } from '../../ui/transport/Interlude';
import { tourKey, useShippedTour } from '../../ui/unseen/tour';
import { UnseenCard } from '../../ui/unseen/UnseenCard';
import { LevelCard } from './editor/LevelCard';
import { isInDoubt } from './model/levels/doubt';
import { platformerRules } from './model/rules';
import type { PlatformerTypes } from './model/types';
import { AnalysisPanel, SCORE_UNIT } from './panels/AnalysisPanel';
import { BrainPanel } from './panels/BrainPanel';
import { FitnessPanel } from './panels/FitnessPanel';
import { platformerOutline } from './panels/outline';
import { PresetsCard } from './panels/PresetsCard';
import { SearchPanels } from './panels/SearchPanels';
import { levelTour } from './panels/unseen/tour';
import { UnseenLead } from './panels/unseen/UnseenLead';
import { describeScene } from './stage/describe-scene';
import { PlatformerStage } from './stage/PlatformerStage';
import { PlatformerView } from './stage/view';

const Game = lazy(async () => ({ default: (await import('./play/Game')).Game }));

const PlatformerRace = lazy(() => import('./race/PlatformerRace'));

const RewardPanel = lazy(() => import('./panels/RewardPanel'));

const LevelTest = lazy(() => import('./panels/unseen/LevelTest'));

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

function PlatformerLab({
  training,
  route,
}: Pick<LabPageProps, 'route'> & { readonly training: Training<PlatformerTypes> }) {
  const [showGhosts, setShowGhosts] = useState(true);
  const [showSensors, setShowSensors] = useState(true);
  const [highlight, setHighlight] = useState<number | null>(null);
  const timeline = useTimeline(training, SCORE_UNIT, ({ levelsPerGeneration }) =>
    levelsPerGeneration > 0 ? ', on the first of its fresh levels' : null,
  );
  const unseen = useRef<HTMLDivElement>(null);
  useShippedTour(levelTour, training, route);
  return (
    <LabLayout
      caption={<TrainingCaption training={training} describe={describeScene} />}
      stage={
        <StageDock training={training}>
          <PlatformerStage
            training={training}
            showGhosts={showGhosts}
            showSensors={showSensors}
            highlight={highlight}
          />
        </StageDock>
      }
      transport={
        <TrainingTransport
          training={training}
          toggles={[
            { label: 'Ghosts', key: 'G', on: showGhosts, onChange: setShowGhosts },
            { label: 'Sensors', key: 'S', on: showSensors, onChange: setShowSensors },
          ]}
          actions={
            <>
              <Interlude training={training} icon="gamepad" label="Play it yourself">
                {({ scene }, close) => <Game scene={scene} playhead={training.playhead} onLeave={close} />}
              </Interlude>
              <Interlude training={training} icon="flag" label="Race friends">
                {(_, close) => <PlatformerRace training={training} onClose={close} />}
              </Interlude>
              <SaveClip
                training={training}
                view={(host, { scene, rivals, cast }) => {
                  const view = new PlatformerView(host);
                  const options = { theme: pageTheme(), showGhosts, showSensors, highlight: null, rivals, cast };
                  return (time) => view.draw(scene, time, options);
                }}
              />
            </>
          }
        />
      }
      instruments={
        <>
          <BrainPanel training={training} highlight={highlight} onHighlight={setHighlight} />
          <FitnessPanel training={training} timeline={timeline} />
          <SearchPanels training={training} timeline={timeline} />
          <FormulaCard>
            <RewardPanel training={training} />
          </FormulaCard>
          <UnseenCard ref={unseen}>{(testing) => <LevelTest {...testing} training={training} />}</UnseenCard>
          <AnalysisPanel training={training} timeline={timeline} />
          <Experiments training={training} route={route} />
        </>
      }
      lead={
        <>
          <UnseenLead card={unseen} />
          <LevelCard training={training} />
          <ExperimentsLead />
          <PresetsCard training={training} />
        </>
      }
      side={
        <>
          <TrainingSettings training={training} />
          <TrainingLog
            training={training}
            empty="Nothing yet. Stagnation, restarts and your changes of settings are noted here."
          />
        </>
      }
    />
  );
}
