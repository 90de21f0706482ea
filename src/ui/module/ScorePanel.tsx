import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { DefinedTypes } from '../../core/library/task';
import type { Row } from '../../core/training/row';
import { plural } from '../../core/words';
import { scoredSettings } from '../../store/training-state';
import type { Timeline } from '../analysis/timeline';
import { Card } from '../controls/Card';
import { Figures } from '../readouts/Figures';
import { ScoreChart } from '../training/ScoreChart';
import type { PanelProps } from './BrainPanel';
import { formatValue } from './stage/look';

export function ScorePanel({
  training,
  task: { metric },
  replays,
  timeline,
}: PanelProps & { readonly timeline: Timeline }) {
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
