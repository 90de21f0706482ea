import { useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { optimizerOf } from '../../../../core/optimizers/optimizers';
import { settingsAt } from '../../../../core/recipe';
import { sum } from '../../../../core/statistics';
import { rowsMeasuring } from '../../../../core/training/metric';
import type { Training } from '../../../../store/training';
import { GenerationPicker } from '../../../../ui/analysis/GenerationPicker';
import { useInSight } from '../../../../ui/analysis/sight';
import type { Timeline } from '../../../../ui/analysis/timeline';
import { Chart } from '../../../../ui/chart/Chart';
import { type ChartData, type ChartSpec, strideFor } from '../../../../ui/chart/chart-data';
import { selectRows, useThrottledStore } from '../../../../ui/training/pacing';
import { levelOf } from '../../model/levels/levels';
import type { PlatformerRow, PlatformerTypes } from '../../model/types';
import { DeathMap } from './DeathMap';
import { censusOf, describeEnding, placeOf, rowsAround, sampleRows } from './endings';
import './deaths.css';

const WORST_SPOTS = 4;

const DIVERSITY: ChartSpec = {
  title: 'Diversity by generation',
  xLabel: 'Generation',
  yLabel: 'Gene distance',
  series: [{ label: 'Diversity', colour: '--ink', width: 2 }],
  digits: 2,
  gaps: true,
};

interface DeathsPanelProps {
  readonly training: Training<PlatformerTypes>;
  readonly timeline: Timeline;
}

export function DeathsPanel({ training, timeline }: DeathsPanelProps) {
  const box = useRef<HTMLDivElement>(null);
  const rows = useThrottledStore(training.store, selectRows<PlatformerRow>, useInSight(box));
  return (
    <div ref={box}>
      {rows.length === 0 ? (
        <p className="analysis-note">The first generation is still taking its turn.</p>
      ) : (
        <Deaths training={training} timeline={timeline} rows={rows} />
      )}
    </div>
  );
}

function Deaths({ training, timeline, rows }: DeathsPanelProps & { readonly rows: readonly PlatformerRow[] }) {
  const recipe = useStore(training.store, (state) => state.recipe);
  const [zoomed, setZoomed] = useState(false);
  const latest = rows[rows.length - 1].generation;
  const chosen = timeline.chosen ?? latest;
  // A long run keeps only some of its rows, so this may be a little before the chosen generation.
  const census = censusOf(rows[placeOf(rows, chosen)]);
  const settings = settingsAt(recipe, census.generation);
  const level = levelOf({ seed: recipe.seed, generation: census.generation, settings });
  const worst = census.endings.filter(({ ending }) => ending !== 'goal').sort((a, b) => b.count - a.count);
  const finished = census.population - sum(worst.map(({ count }) => count));

  const censuses = useMemo(
    () => (zoomed ? rowsAround(rows, chosen) : sampleRows(rows)).map(censusOf),
    [rows, zoomed, chosen],
  );
  const { encoding } = optimizerOf(settings);
  const diversity = useMemo((): ChartData => {
    // Vectors and graphs are measured in two ways, which share no axis.
    const alike = new Set(rowsMeasuring(encoding, { quantity: (each) => optimizerOf(each).encoding }, recipe, rows));
    const stride = strideFor(latest);
    const shown = rows.filter(({ generation }) => generation % stride === 0 || generation === latest);
    return {
      x: shown.map((row) => row.generation),
      series: [shown.map((row) => (alike.has(row) ? row.diversity : null))],
      picked: timeline.chosen ?? undefined,
    };
  }, [rows, recipe, encoding, latest, timeline.chosen]);

  return (
    <div className="analysis-stack">
      <GenerationPicker timeline={timeline} latest={latest} />
      <div className="analysis-pair deaths">
        <div className="analysis-stack">
          <div className="analysis-row deaths-head">
            <h3>Where and why agents end</h3>
            <label className="analysis-row">
              <input type="checkbox" checked={zoomed} onChange={({ target }) => setZoomed(target.checked)} />
              Zoom in on the chosen generation
            </label>
          </div>
          <DeathMap
            censuses={censuses}
            level={level}
            patience={settings.patience}
            chosen={chosen}
            levelChanges={recipe.changes
              .filter(({ key }) => ['levelSeed', 'levelStyle', 'level'].includes(key))
              .map(({ generation }) => generation)}
            onPick={timeline.replay}
          />
          {settings.levelsPerGeneration > 0 && (
            <p className="analysis-note">
              Each row is on a level of its own: the first of that generation's fresh ones. The outline is the chosen
              generation's.
            </p>
          )}
        </div>
        <div className="analysis-stack">
          <h3>Worst spots of generation {census.generation}</h3>
          <ul className="deaths-worst" aria-label="Worst spots">
            {worst.slice(0, WORST_SPOTS).map((spot) => (
              <li key={`${spot.column} ${spot.ending}`}>
                {describeEnding(spot, census.population, level.world.width, settings.patience)}
              </li>
            ))}
            <li className="analysis-note">
              {finished} of {census.population} reached the goal
            </li>
          </ul>
          <h3>Diversity</h3>
          <p className="analysis-note">
            {encoding === 'vector'
              ? 'How far apart a gene typically is in two agents.'
              : 'The connections that only one of two agents has, plus how far apart their other weights typically are.'}{' '}
            At 0 all are copies of one.
          </p>
          <Chart spec={DIVERSITY} data={diversity} onPick={timeline.replay} />
        </div>
      </div>
    </div>
  );
}
