import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { DefinedTypes } from '../../core/library/task';
import type { Row } from '../../core/training/row';
import { plural } from '../../core/words';
import { scoredSettings } from '../../store/training-state';
import { PartsPanel } from '../analysis/lazy-parts-panel';
import { TimelinePanel } from '../analysis/TimelinePanel';
import { type Timeline, useTimeline } from '../analysis/timeline';
import { behavioursTab } from '../behaviours/behaviours-tab';
import { Card } from '../controls/Card';
import { Tabs } from '../controls/Tabs';
import { GridPanel } from '../grid/GridPanel';
import { Figures } from '../readouts/Figures';
import { SpeciesPanel } from '../species/SpeciesPanel';
import { ScoreChart } from '../training/ScoreChart';
import { showsGrid, showsSpecies } from '../training/shown';
import { Why } from '../why/Why';
import { BrainPanel, type PanelProps } from './BrainPanel';
import { formatValue } from './stage/look';
import '../analysis/analysis.css';

/** The instruments under the stage. */
export function ModulePanels(props: PanelProps) {
  const { training, task } = props;
  const { metric } = task;
  const timeline = useTimeline(training, metric.unit);
  const species = useStore(training.store, showsSpecies);
  // The grid asks the module for its axes, so it waits until the workers have shown that the module answers.
  const grid = useStore(training.store, (state) => state.generations > 0 && showsGrid(task, state));
  return (
    <>
      <BrainPanel {...props} />
      <ScorePanel {...props} timeline={timeline} />
      {grid && <GridPanel training={training} task={task} />}
      {species && <SpeciesPanel training={training} timeline={timeline} wide={!grid} />}
      <Card title="Take it apart" className="analysis">
        <Tabs
          label="Questions about the run"
          tabs={[
            { name: 'Timeline', content: <TimelinePanel training={training} timeline={timeline} metric={metric} /> },
            { name: 'Why this champion', content: <Why training={training} task={task} /> },
            behavioursTab({ training, timeline }),
            { name: 'Brain parts', content: <PartsPanel training={training} unit={metric.unit} /> },
          ]}
        />
      </Card>
    </>
  );
}

function ScorePanel({ training, task: { metric }, replays, timeline }: PanelProps & { readonly timeline: Timeline }) {
  const row: Row | undefined = useStore(training.store, (state) => state.rows.at(-1));
  const settings = useStore(training.store, useShallow(scoredSettings<DefinedTypes>));
  const { episodes } = settings;
  const shown = (score: number | undefined): string | null => (score === undefined ? null : formatValue(score));
  const isSolved = row !== undefined && metric.solves(row, settings);
  return (
    <Card
      title="Score"
      aside={episodes > 1 ? `The mean of the rewards of ${plural(episodes, 'episode')}` : "An episode's rewards"}
    >
      <Figures
        figures={[
          { label: 'Generation', value: row ? String(row.generation) : null },
          { label: 'Best', value: shown(row?.best), unit: isSolved && episodes === 0 ? 'solved' : undefined },
          { label: 'Median', value: shown(row?.median) },
          ...(episodes > 0
            ? [{ label: 'In validation', value: shown(row?.validationScore), unit: isSolved ? 'solved' : undefined }]
            : []),
        ]}
      />
      <ScoreChart
        training={training}
        metric={metric}
        goal={replays.definition.solved}
        picked={timeline.chosen ?? undefined}
        onPick={timeline.replay}
      />
    </Card>
  );
}
