import { useMemo } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { hasFormula } from '../../../core/formula/progress';
import { settingsAt } from '../../../core/recipe';
import { unitOf } from '../../../core/training/metric';
import { decimal, percent } from '../../../core/words';
import type { Training } from '../../../store/training';
import { scoredSettings } from '../../../store/training-state';
import type { Timeline } from '../../../ui/analysis/timeline';
import { Card } from '../../../ui/controls/Card';
import { type Figure, Figures } from '../../../ui/readouts/Figures';
import { ScoreChart } from '../../../ui/training/ScoreChart';
import { platformerMetric, playsPieces } from '../model/metric';
import type { PlatformerTypes } from '../model/types';
import { goalOf } from './goal';

const RATE_FORMAT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 2 });

interface FitnessPanelProps {
  readonly training: Training<PlatformerTypes>;
}

export function FitnessPanel({ training, timeline }: FitnessPanelProps & { readonly timeline: Timeline }) {
  const settings = useStore(training.store, useShallow(scoredSettings<PlatformerTypes>));
  // A piece is far shorter than its level, so its score says nothing of the level's goal.
  const goal = useMemo(() => (playsPieces(settings) ? undefined : goalOf(settings)), [settings]);
  const levels = settings.levelsPerGeneration;
  return (
    <Card
      title="Fitness"
      aside={
        levels > 1
          ? `Mean over ${levels} ${playsPieces(settings) ? 'pieces of level' : 'fresh levels'}`
          : hasFormula(settings)
            ? 'By your formula'
            : 'Tiles covered, plus up to 1 for speed'
      }
    >
      <LatestFigures training={training} />
      <ScoreChart
        training={training}
        metric={platformerMetric}
        goal={goal}
        picked={timeline.chosen ?? undefined}
        onPick={timeline.replay}
      />
    </Card>
  );
}

function LatestFigures({ training }: FitnessPanelProps) {
  const row = useStore(training.store, (state) => state.rows.at(-1));
  const recipe = useStore(training.store, (state) => state.recipe);
  const rate = useStore(training.store, (state) => state.framesPerSecond);
  const settings = settingsAt(recipe, row?.generation ?? 0);
  const { population, levelsPerGeneration } = settings;
  const validated = row?.validated ?? null;
  const success: Figure =
    levelsPerGeneration > 0
      ? { label: 'Validation', value: validated === null ? null : percent(validated, 1), unit: 'won' }
      : { label: 'Finished', value: row ? String(row.finished) : null, unit: `of ${population}` };
  return (
    <Figures
      figures={[
        { label: 'Generation', value: row ? String(row.generation) : null },
        { label: 'Best', value: row ? decimal(row.best, 2) : null, unit: unitOf(platformerMetric, settings) },
        success,
        row?.progress !== undefined
          ? { label: 'Its progress', value: decimal(row.progress, 2), unit: platformerMetric.unit }
          : { label: 'Training', value: rate === null ? null : RATE_FORMAT.format(rate), unit: 'frames/s' },
      ]}
    />
  );
}
