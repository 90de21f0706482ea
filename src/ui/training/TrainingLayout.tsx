import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import type { LabTypes } from '../../core/training/lab-types';
import { EXPERIMENT_KEY, type Route } from '../../persistence/link';
import type { Training } from '../../store/training';
import type { PartsPanelProps } from '../analysis/PartsPanel';
import { StageDock } from '../analysis/StageDock';
import type { Timeline } from '../analysis/timeline';
import type { BehavioursPanelProps } from '../behaviours/BehavioursPanel';
import { type LabCard, type LabContents, type Question, STAGE } from '../layout/cards';
import { changeQuestion, keepQuestion } from '../layout/common-questions';
import { LabLayout } from '../layout/LabLayout';
import { reveal } from '../layout/opened';
import { lazyExport } from '../lazy-export';
import type { Toggle } from '../transport/transport';
import type { WhyProps } from '../why/about';
import { framed } from './cards';
import type { TaskOutline } from './outline';
import { showsGrid, showsSpecies } from './shown';
import { useTrainingSettings } from './TrainingSettings';
import { TrainingTransport } from './TrainingTransport';

const WhyPanel = lazyExport(() => import('../why/WhyPanel'), 'WhyPanel');
const PartsPanel = lazyExport(() => import('../analysis/PartsPanel'), 'PartsPanel');
const GridPanel = lazyExport(() => import('../grid/GridPanel'), 'GridPanel');
const SpeciesPanel = lazyExport(() => import('../species/SpeciesPanel'), 'SpeciesPanel');
const BehavioursPanel = lazyExport(() => import('../behaviours/BehavioursPanel'), 'BehavioursPanel');
const TimelinePanel = lazyExport(() => import('../analysis/TimelinePanel'), 'TimelinePanel');
const TrainingLog = lazyExport(() => import('./TrainingLog'), 'TrainingLog');
const ExperimentsPanel = lazyExport(() => import('../experiment/ExperimentsPanel'), 'ExperimentsPanel');
const RunHash = lazyExport(() => import('./RunHash'), 'RunHash');

interface TrainingLayoutProps<L extends LabTypes>
  extends Pick<LabContents, 'chart' | 'lead'>,
    Pick<PartsPanelProps<L>, 'meanOf'>,
    Pick<BehavioursPanelProps<L>, 'backdrop'> {
  readonly training: Training<L>;
  readonly route: Route;
  readonly task: TaskOutline<L>;
  readonly timeline: Timeline;
  readonly caption: ReactNode;
  readonly stage: ReactNode;
  readonly toggles?: readonly Toggle[];
  /** The card with the champion's network. */
  readonly brain: ReactNode;
  /** A `SaveClip`. */
  readonly clip: ReactNode;
  /** The lab's own cards, by the question that they answer. */
  readonly cards?: Readonly<Partial<Record<'change' | 'others' | 'proof', readonly LabCard[]>>>;
  /** The lab's own question, which comes first. */
  readonly question?: Question;
}

const EXPERIMENTS = 'experiments';

/** The page of a lab that evolves a population, with the cards that every such lab has. */
export function TrainingLayout<L extends LabTypes>(props: TrainingLayoutProps<L>) {
  const { training, route, task, timeline, toggles = [], cards = {} } = props;
  const settings = useTrainingSettings(training);
  const hasSpecies = useStore(training.store, showsSpecies);
  // A module is asked for the grid's axes only once the workers have shown that it answers.
  const hasGrid = useStore(training.store, (state) => state.generations > 0 && showsGrid(task, state));
  const isVisiting = useStore(training.store, (state) => state.visit !== null);
  const linked = new URLSearchParams(route.query).get(EXPERIMENT_KEY);
  useEffect(() => {
    if (linked !== null) reveal({ card: EXPERIMENTS });
  }, [linked, route]);

  const champion: LabCard[] = [
    { key: 'brain', title: 'Brain', aliases: 'network neurons diagram', content: props.brain },
    framed(
      { key: 'parts', title: 'Brain parts', tools: ['Rank the parts'], aliases: 'ablation' },
      <PartsPanel training={training} unit={task.metric.unit} meanOf={props.meanOf} Locator={task.Locator} />,
      'What is this brain using?',
    ),
    framed(
      { key: 'why', title: 'Why this champion', aliases: 'parents genes ancestry lineage' },
      <WhyPanel {...({ training, task } as unknown as WhyProps)} />,
    ),
  ];
  const others: LabCard[] = [
    {
      key: 'grid',
      title: task.gridWords?.title ?? 'Grid of behaviours',
      tools: ['Breed from it'],
      sets: ['breedFrom'],
      absent: !hasGrid && 'This run keeps no grid. The optimiser MAP-Elites does.',
      content: <GridPanel training={training} task={task} />,
    },
    {
      key: 'species-chart',
      title: 'Species',
      absent: !hasSpecies && 'This run has no species. The optimiser NEAT makes them.',
      content: <SpeciesPanel training={training} timeline={timeline} />,
    },
    ...(cards.others ?? []),
    framed(
      { key: 'map', title: 'Map' },
      <BehavioursPanel training={training} timeline={timeline} backdrop={props.backdrop} />,
    ),
  ];
  const past: LabCard[] = [
    framed(
      { key: 'timeline', title: 'Timeline', tools: ['Generation to replay', 'Race', 'Fork'] },
      <TimelinePanel training={training} timeline={timeline} metric={task.metric} />,
    ),
    { key: 'log', title: 'Log', content: <TrainingLog training={training} /> },
  ];
  const experiments = framed(
    { key: EXPERIMENTS, title: 'Experiments', tools: ['Benchmark', 'Compare'] },
    <ExperimentsPanel training={training} linked={linked} />,
    'Many seeds at equal cost. The open run goes on untouched',
  );
  const clip = framed({ key: 'clip', title: 'Clip', tools: ['Save clip'], aliases: 'video record' }, props.clip);
  const setPaused = (paused: boolean): boolean => {
    const was = training.store.getState().paused;
    training.setPaused(paused);
    return was;
  };

  return (
    <LabLayout
      caption={props.caption}
      stage={<StageDock training={training}>{props.stage}</StageDock>}
      transport={<TrainingTransport training={training} toggles={toggles} />}
      controls={['Step one frame', 'Back one frame', ...toggles.map(({ label }) => label)]}
      needs={[...(isVisiting ? [STAGE] : []), ...(linked === null ? [] : [EXPERIMENTS])]}
      chart={props.chart}
      lead={props.lead}
      settings={settings}
      questions={[
        ...(props.question ? [props.question] : []),
        changeQuestion(settings, cards.change),
        { key: 'champion', title: 'Why does the champion win?', cards: champion },
        { key: 'others', title: 'What do the others try?', cards: others },
        { key: 'past', title: 'How did it get here?', cards: past },
        { key: 'proof', title: 'Did it learn, or was it luck?', cards: [...(cards.proof ?? []), experiments] },
        keepQuestion(<RunHash training={training} />, setPaused, [clip]),
      ]}
    />
  );
}
