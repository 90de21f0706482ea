import { lazy, Suspense, useRef, useState } from 'react';
import type { NodeId } from '../../core/neural/blueprint';
import { pageTheme } from '../../render/theme';
import type { Training } from '../../store/training';
import { StageDock } from '../../ui/analysis/StageDock';
import { SaveClip } from '../../ui/clip/SaveClip';
import { Experiments, ExperimentsLead } from '../../ui/experiment/Experiments';
import { cellKey } from '../../ui/grid/elite-replay';
import { ShippedRuns } from '../../ui/runs/ShippedRuns';
import { LabLayout } from '../../ui/shell/LabLayout';
import type { LabPageProps } from '../../ui/shell/lab-page';
import { TrainingCaption } from '../../ui/training/TrainingCaption';
import { TrainingLog } from '../../ui/training/TrainingLog';
import { TrainingPage } from '../../ui/training/TrainingPage';
import { TrainingSettings } from '../../ui/training/TrainingSettings';
import { TrainingTransport } from '../../ui/training/TrainingTransport';
import { Interlude } from '../../ui/transport/Interlude';
import { ReplayStage } from '../../ui/transport/ReplayStage';
import { tourKey, useShippedTour } from '../../ui/unseen/tour';
import { BodyCard } from './editor/BodyCard';
import { creatureRules } from './model/rules';
import type { CreatureTypes } from './model/types';
import { CreaturePanels } from './panels/CreaturePanels';
import { GroundCard } from './panels/GroundCard';
import { creatureOutline } from './panels/outline';
import { courseTour } from './panels/unseen/tour';
import { describeScene } from './stage/describe-scene';
import { CreatureView } from './stage/view';
import { nameStage } from './stage/words';

const Stuck = lazy(() => import('./stage/Stuck'));
const CreatureRace = lazy(() => import('./race/CreatureRace'));

const REPLAY_KEYS = [tourKey(courseTour), cellKey(creatureOutline)];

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
  const unseen = useRef<HTMLDivElement>(null);
  useShippedTour(courseTour, training, route);
  return (
    <LabLayout
      caption={<TrainingCaption training={training} describe={describeScene} />}
      stage={
        <StageDock training={training}>
          <ReplayStage training={training} View={CreatureView} options={{ showGhosts, highlight }} nameOf={nameStage} />
          <Suspense>
            <Stuck training={training} />
          </Suspense>
        </StageDock>
      }
      transport={
        <TrainingTransport
          training={training}
          toggles={[{ label: 'Ghosts', key: 'G', on: showGhosts, onChange: setShowGhosts }]}
          actions={
            <>
              <Interlude training={training} icon="flag" label="Race friends">
                {(_, close) => <CreatureRace training={training} onClose={close} />}
              </Interlude>
              <SaveClip
                training={training}
                view={(host, { scene, rivals, cast }) => {
                  const view = new CreatureView(host);
                  const options = { theme: pageTheme(), showGhosts, highlight: null, rivals, cast };
                  return (time) => view.draw(scene, time, options);
                }}
              />
            </>
          }
        />
      }
      instruments={
        <>
          <CreaturePanels training={training} highlight={highlight} onHighlight={setHighlight} unseen={unseen} />
          <Experiments training={training} route={route} />
        </>
      }
      lead={
        <>
          <BodyCard training={training} />
          <GroundCard training={training} test={unseen} />
          <ShippedRuns lab="creature" />
          <ExperimentsLead />
        </>
      }
      side={
        <>
          <TrainingSettings training={training} />
          <TrainingLog
            training={training}
            empty="Nothing yet. Stagnation and your changes of settings are noted here."
          />
        </>
      }
    />
  );
}
