import { useStore } from 'zustand';
import { TILE } from '../../../core/platform/constants';
import { settingsAt } from '../../../core/recipe';
import type { Training } from '../../../store/training';
import { Card } from '../../../ui/controls/Card';
import type { Timeline } from '../../../ui/inquiry/timeline';
import { Figures } from '../../../ui/readouts/Figures';
import { ScoreChart } from '../../../ui/training/ScoreChart';
import type { PlatformerTypes } from '../model/types';

const RATE_FORMAT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 2 });

interface FitnessPanelProps {
  readonly training: Training<PlatformerTypes>;
}

export function FitnessPanel({ training, timeline }: FitnessPanelProps & { readonly timeline: Timeline }) {
  const goal = useStore(training.store, ({ scene }) => (scene ? scene.level.world.goal.x / TILE : undefined));
  return (
    <Card title="Fitness" aside="Tiles covered, plus up to 1 for speed">
      <LatestFigures training={training} />
      <ScoreChart
        training={training}
        yLabel="Fitness (tiles)"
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
  return (
    <Figures
      figures={[
        { label: 'Generation', value: row ? String(row.generation) : null },
        { label: 'Best', value: row ? row.best.toFixed(2) : null, unit: 'tiles' },
        {
          label: 'Finished',
          value: row ? String(row.finished) : null,
          unit: row && `of ${settingsAt(recipe, row.generation).population}`,
        },
        { label: 'Training', value: rate === null ? null : RATE_FORMAT.format(rate), unit: 'frames/s' },
      ]}
    />
  );
}
