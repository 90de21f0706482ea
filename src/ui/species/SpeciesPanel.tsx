import { type MouseEvent, useMemo, useState } from 'react';
import type { LabTypes } from '../../core/training/lab-types';
import { COLOURS } from '../../render/palette';
import { speciesColour } from '../../render/species-colours';
import type { Training } from '../../store/training';
import type { Timeline } from '../analysis/timeline';
import { ChartSlider } from '../chart/ChartSlider';
import { Card } from '../controls/Card';
import { selectRows, useThrottledStore } from '../training/pacing';
import { type Point, type SpeciesRow, speciesBands, speciesRows } from './species-bands';
import './SpeciesPanel.css';

/** The side of the drawing's own square, which is stretched to fit. */
const SIDE = 1000;
/** A band with less than this share of the population has no room for its label. */
const LEAST_LABELLED = 0.06;

interface SpeciesPanelProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly timeline: Timeline;
}

export function SpeciesPanel<L extends LabTypes>({ training, timeline }: SpeciesPanelProps<L>) {
  const all = useThrottledStore(training.store, selectRows);
  const rows = useMemo(() => speciesRows(all), [all]);
  return (
    <Card title="Species" aside="Shares of the population" className="species">
      {rows.length > 0 && <SpeciesChart rows={rows} timeline={timeline} />}
    </Card>
  );
}

function SpeciesChart({ rows, timeline }: { readonly rows: readonly SpeciesRow[]; readonly timeline: Timeline }) {
  const { bands, lead, living } = useMemo(() => speciesBands(rows), [rows]);
  const { generation, leader } = rows[rows.length - 1];
  const first = rows[0].generation;
  const span = generation - first;
  const population = living.reduce((total, { size }) => total + size, 0);
  const described = living.map(
    ({ id, parent, size }) =>
      `species ${id}${parent ? `, split from ${parent},` : ''} has ${size}${id === leader ? ', with the champion' : ''}`,
  );
  const replay = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    timeline.replay(first + Math.max(0, Math.round((span * (clientX - left)) / width)));
  };
  const [stepped, setStepped] = useState<number | null>(null);
  const marked = stepped ?? timeline.chosen;
  const chosenX = marked === null || span === 0 ? null : (SIDE * (marked - first)) / span;

  return (
    <figure className="species-chart">
      <ChartSlider
        label="Generation"
        x={rows.map((row) => row.generation)}
        picked={timeline.chosen ?? undefined}
        describe={(index) => `Generation ${rows[index].generation}: the champion is of species ${rows[index].leader}`}
        onPoint={setStepped}
        onPick={timeline.replay}
      />
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the slider over it does the same by keyboard. */}
      <svg
        role="img"
        aria-label={`Species by generation. In generation ${generation}, ${described.join('; ')}.`}
        viewBox={`0 0 ${SIDE} ${SIDE}`}
        preserveAspectRatio="none"
        onClick={replay}
      >
        {bands.map(({ id, outline }) => (
          <polygon key={id} points={pointsOf(outline)} fill={speciesColour(id)}>
            <title>Species {id}</title>
          </polygon>
        ))}
        <polyline className="species-halo" points={pointsOf(lead)} />
        <polyline points={pointsOf(lead)} stroke={COLOURS.champion} />
        {chosenX !== null && <line x1={chosenX} x2={chosenX} y2={SIDE} />}
      </svg>
      <div className="species-labels" aria-hidden="true">
        {living.map(
          ({ id, size, y }) =>
            (size >= LEAST_LABELLED * population || id === leader) && (
              <span key={id} style={{ top: `${100 * y}%` }}>
                #{id}
                {id === leader && ' ★'}
              </span>
            ),
        )}
      </div>
      <p className="species-axis" aria-hidden="true">
        <span>{first}</span>Generation {stepped}
        <span>{generation}</span>
      </p>
      <figcaption>
        <i style={{ background: COLOURS.champion }} /> ★ The champion's species. A new band splits off beside its
        parent.
      </figcaption>
    </figure>
  );
}

function pointsOf(points: readonly Point[]): string {
  return points.map(([x, y]) => `${Math.round(SIDE * x)},${Math.round(SIDE * y)}`).join(' ');
}
