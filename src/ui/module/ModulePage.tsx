import { type ComponentType, useMemo, useState } from 'react';
import type { TaskDefinition } from '../../core/library/definitions';
import { type DefinedTypes, taskFrom } from '../../core/library/task';
import { settingsAt } from '../../core/recipe';
import { grouped, plural } from '../../core/words';
import { pageTheme } from '../../render/theme';
import type { Training } from '../../store/training';
import { useTimeline } from '../analysis/timeline';
import { SaveClip } from '../clip/SaveClip';
import { Card } from '../controls/Card';
import { Notice } from '../controls/Notice';
import { cellKey } from '../grid/elite-replay';
import { BrainFacts } from '../network/BrainFacts';
import type { LabPageProps } from '../shell/lab-page';
import type { TaskOutline } from '../training/outline';
import { TrainingCaption } from '../training/TrainingCaption';
import { TrainingLayout } from '../training/TrainingLayout';
import { TrainingPage } from '../training/TrainingPage';
import { ReplayStage } from '../transport/ReplayStage';
import { BrainPanel } from './BrainPanel';
import { createReplays } from './replays';
import { ScorePanel } from './ScorePanel';
import { TaskView } from './stage/view';
import { describeScene, nameStage } from './stage/words';
import './module.css';

interface TaskModule {
  /** As it was given to `serve`. */
  readonly file: string;
  readonly definition: TaskDefinition;
}

/** The tab of a person's own task. */
export function modulePage(module: TaskModule): ComponentType<LabPageProps> {
  const task: TaskOutline<DefinedTypes> = {
    ...taskFrom(module.definition),
    outputsName: 'actions',
    describeTrial: ({ episodes }) =>
      episodes > 1
        ? `It played ${plural(episodes, 'episode')}, and scored the mean of their rewards.`
        : 'It played one episode, and scored the sum of its rewards.',
  };
  const replayKeys = [cellKey(task)];
  return function ModulePage({ route }) {
    return (
      <TrainingPage<DefinedTypes> rules={task} route={route} replayKeys={replayKeys}>
        {(training) => <ModuleLab {...module} task={task} training={training} route={route} />}
      </TrainingPage>
    );
  };
}

interface ModuleLabProps extends LabPageProps, TaskModule {
  readonly task: TaskOutline<DefinedTypes>;
  readonly training: Training<DefinedTypes>;
}

function ModuleLab({ file, definition, task, training, route }: ModuleLabProps) {
  const [showSignals, setShowSignals] = useState(false);
  // The first fault stays, as a broken function mostly fails again in every scene.
  const [fault, setFault] = useState<string | null>(null);
  const replays = useMemo(
    () => createReplays(definition, (message) => setFault((first) => first ?? message)),
    [definition],
  );
  const timeline = useTimeline(training, task.metric.unit);
  const panel = { training, task, replays };
  return (
    <>
      {fault !== null && (
        <Notice title="The replay has a fault, and training goes on" message={fault}>
          <button type="button" className="button primary" onClick={() => location.reload()}>
            Reload the module
          </button>
        </Notice>
      )}
      <TrainingLayout
        training={training}
        route={route}
        task={task}
        timeline={timeline}
        caption={
          <TrainingCaption
            training={training}
            describe={(scene) => describeScene(scene, settingsAt(training.store.getState().recipe, scene.generation))}
          />
        }
        stage={
          <ReplayStage training={training} View={TaskView} options={{ replays, showSignals }} nameOf={nameStage} />
        }
        toggles={definition.draw && [{ label: 'Signals', key: 'G', on: showSignals, onChange: setShowSignals }]}
        chart={{ title: 'Score', content: <ScorePanel {...panel} timeline={timeline} /> }}
        lead={{ key: 'module', title: 'Your task', content: <TaskCard file={file} definition={definition} /> }}
        brain={<BrainPanel {...panel} />}
        clip={
          <SaveClip
            training={training}
            view={(host, { scene, rivals, cast }) => {
              const view = new TaskView(host);
              return (time) => view.draw(scene, time, { theme: pageTheme(), replays, showSignals, rivals, cast });
            }}
          />
        }
      />
    </>
  );
}

function TaskCard({ file, definition: { version, inputs, outputs, maxSteps, solved, draw } }: TaskModule) {
  return (
    <Card title="Your task" aside={`Version ${version}`} className="module-task">
      <BrainFacts
        facts={{
          Inputs: inputs.length,
          Outputs: outputs.length,
          Steps: grouped(maxSteps),
          ...(solved !== undefined && { 'Solved at': solved }),
        }}
      />
      <p className="analysis-note">
        Edit <code>{file}</code> and reload.{!draw && ' Give it a draw() to see it on the stage.'}
      </p>
    </Card>
  );
}
