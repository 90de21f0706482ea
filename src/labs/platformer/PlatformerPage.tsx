import { useState } from 'react';
import type { Training } from '../../store/training';
import { StageDock } from '../../ui/inquiry/StageDock';
import { useTimeline } from '../../ui/inquiry/timeline';
import { LabLayout } from '../../ui/shell/LabLayout';
import type { LabPageProps } from '../../ui/shell/lab-page';
import { TrainingCaption } from '../../ui/training/TrainingCaption';
import { TrainingLog } from '../../ui/training/TrainingLog';
import { TrainingPage } from '../../ui/training/TrainingPage';
import { TrainingSettings } from '../../ui/training/TrainingSettings';
import { TrainingTransport } from '../../ui/training/TrainingTransport';
import { platformerRules } from './model/settings';
import type { PlatformerTypes } from './model/types';
import { BrainPanel } from './panels/BrainPanel';
import { describeScene } from './panels/describe-scene';
import { FitnessPanel } from './panels/FitnessPanel';
import { InquiryPanel, SCORE_UNIT } from './panels/InquiryPanel';
import { PlatformerStage } from './stage/PlatformerStage';

export default function PlatformerPage({ route }: LabPageProps) {
  return (
    <TrainingPage<PlatformerTypes> rules={platformerRules} route={route}>
      {(training) => <PlatformerLab training={training} />}
    </TrainingPage>
  );
}

function PlatformerLab({ training }: { readonly training: Training<PlatformerTypes> }) {
  const [showGhosts, setShowGhosts] = useState(true);
  const [showSensors, setShowSensors] = useState(true);
  const [highlight, setHighlight] = useState<number | null>(null);
  const timeline = useTimeline(training, SCORE_UNIT);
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
        />
      }
      instruments={
        <>
          <BrainPanel training={training} highlight={highlight} onHighlight={setHighlight} />
          <FitnessPanel training={training} timeline={timeline} />
          <InquiryPanel training={training} timeline={timeline} />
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
