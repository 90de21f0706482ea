import { useMemo } from 'react';
import { useStore } from 'zustand';
import { hasFormula } from '../../../core/formula/progress';
import { unitOf } from '../../../core/training/metric';
import { decimal, percent, plural } from '../../../core/words';
import type { Training } from '../../../store/training';
import { scoredSettings } from '../../../store/training-state';
import type { Timeline } from '../../../ui/analysis/timeline';
import { Card } from '../../../ui/controls/Card';
import { Figures } from '../../../ui/readouts/Figures';
import { ScoreChart } from '../../../ui/training/ScoreChart';
import { bodyLength } from '../model/body/body';
import { decodeBody } from '../model/body/code';
import { creatureMetric } from '../model/metric';
import { freshCourses } from '../model/terrain/terrain';
import type { CreatureTypes } from '../model/types';

interface ScorePanelProps {
  readonly training: Training<CreatureTypes>;
}

export function ScorePanel({ training, timeline }: ScorePanelProps & { readonly timeline: Timeline }) {
  const task = useStore(training.store, (state) => scoredSettings(state).task);
  const fresh = useStore(training.store, (state) => freshCourses(scoredSettings(state)));
  const byFormula = useStore(training.store, (state) => hasFormula(scoredSettings(state)));
  return (
    <Card
      title="Score"
      aside={
        byFormula
          ? 'By your formula'
          : fresh > 0
            ? `Mean over ${plural(fresh, 'fresh course')}`
            : task === 'jump'
              ? 'The heights of all hops, added up'
              : 'Distance travelled in a trial'
      }
    >
      <LatestFigures training={training} />
      <ScoreChart
        training={training}
        metric={creatureMetric}
        picked={timeline.chosen ?? undefined}
        onPick={timeline.replay}
      />
    </Card>
  );
}

function LatestFigures({ training }: ScorePanelProps) {
  const row = useStore(training.store, (state) => state.rows.at(-1));
  const body = useStore(training.store, (state) => scoredSettings(state).body);
  const unit = useStore(training.store, (state) => unitOf(creatureMetric, scoredSettings(state)));
  const isFresh = useStore(training.store, (state) => freshCourses(scoredSettings(state)) > 0);
  const validated = row?.validated ?? null;
  const length = useMemo(() => bodyLength(decodeBody(body)), [body]);
  return (
    <Figures
      figures={[
        { label: 'Generation', value: row ? String(row.generation) : null },
        { label: 'Best', value: row ? decimal(row.best, 2) : null, unit },
        row?.progress !== undefined
          ? { label: 'Its progress', value: decimal(row.progress, 2), unit: creatureMetric.unit }
          : { label: 'In body lengths', value: row ? decimal(row.best / length, 1) : null },
        { label: 'Median', value: row ? decimal(row.median, 2) : null, unit },
        ...(isFresh
          ? [
              {
                label: 'Validation',
                value: validated === null ? null : percent(validated),
                unit: 'finished',
              },
            ]
          : []),
      ]}
    />
  );
}
