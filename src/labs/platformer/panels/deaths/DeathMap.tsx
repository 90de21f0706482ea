import { type MouseEvent, useEffect, useMemo, useRef, useState } from 'react';
import { clamp } from '../../../../core/maths';
import { ENEMY_SIZE, TILE } from '../../../../core/platform/constants';
import { ENDINGS, type Ending } from '../../../../core/platform/engine';
import type { Level } from '../../../../core/platform/level';
import { outlinePath } from '../../../../core/platform/outline';
import { COLOURS } from '../../../../render/palette';
import { type Census, describeEnding, ENDING_NAMES, placeOf } from './endings';
import { markPath } from './marks';

/** CSS pixels. */
const LEFT = 38;
const RIGHT = 8;
const OUTLINE = 44;
const TOP = OUTLINE + 8;
const BOTTOM = TOP + 320;
const HEIGHT = BOTTOM + 20;
const TALLEST_ROW = 20;
const LABEL_GAP = 22;
/** The pointer finds a mark this far from it. */
const REACH = 14;

interface DeathMapProps {
  /** One for each row of the map. */
  readonly censuses: readonly Census[];
  /** The chosen generation's. */
  readonly level: Level;
  readonly patience: number;
  readonly chosen: number;
  /** The generations in which another level began. */
  readonly levelChanges: readonly number[];
  onPick(generation: number): void;
}

export function DeathMap({ censuses, level, patience, chosen, levelChanges, onPick }: DeathMapProps) {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [pointer, setPointer] = useState<{ x: number; y: number } | null>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  const { world } = level;
  const columns = Math.max(world.width, ...censuses.map(({ endings }) => (endings.at(-1)?.column ?? 0) + 1));
  const across = Math.max(width - LEFT - RIGHT, 1) / columns;
  const down = Math.min(TALLEST_ROW, (BOTTOM - TOP) / censuses.length);
  const xOf = (column: number): number => LEFT + (column + 0.5) * across;
  const rowAt = (y: number): number => clamp(Math.floor((y - TOP) / down), 0, censuses.length - 1);
  const outline = useMemo(() => outlinePath(world), [world]);
  const marks = useMemo(() => marksOf(censuses, across, down), [censuses, across, down]);

  const pointed = pointer && censuses[rowAt(pointer.y)];
  const distance = (column: number): number => Math.abs(xOf(column) - (pointer?.x ?? 0));
  const spot = pointed?.endings
    .filter(({ column }) => distance(column) <= REACH)
    .sort((a, b) => distance(a.column) - distance(b.column) || b.count - a.count)[0];
  const band = (row: number) => ({ x: LEFT, y: TOP + row * down, width: across * columns, height: down });
  const columnStep = 10 * Math.ceil(50 / across / 10);

  return (
    <figure className="death-map analysis-stack">
      <div ref={box} style={{ height: HEIGHT }}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the generation field does the same for a keyboard */}
        <svg
          width={width}
          height={HEIGHT}
          role="img"
          aria-label="Where attempts ended, with the level across and generations down"
          onPointerMove={(event) => setPointer(pointOf(event))}
          onPointerLeave={() => setPointer(null)}
          onClick={(event) => onPick(censuses[rowAt(pointOf(event).y)].generation)}
        >
          <path
            className="death-outline"
            d={outline}
            transform={`translate(${LEFT} 0) scale(${across} ${OUTLINE / world.height})`}
          />
          <path
            fill={COLOURS.enemy}
            d={level.enemies
              .map(({ position: { x, y } }) =>
                markPath(
                  'enemy',
                  LEFT + ((x + ENEMY_SIZE / 2) / TILE) * across,
                  (y / TILE / world.height) * OUTLINE - 1,
                  3,
                ),
              )
              .join('')}
          />
          <rect className="death-field" {...band(0)} height={BOTTOM - TOP} />
          <rect className="death-chosen" {...band(placeOf(censuses, chosen))} />
          {pointer && <rect className="death-pointed" {...band(rowAt(pointer.y))} />}
          {spot && <path className="death-pointed" d={`M${xOf(spot.column)} 0V${BOTTOM}`} />}
          {ENDINGS.map((ending) => (
            <path key={ending} d={marks[ending]} fill={COLOURS[ending]} />
          ))}
          {censuses.map(({ generation }, row) => (
            <g key={generation} transform={`translate(${LEFT} ${TOP + row * down})`}>
              {row % Math.ceil(LABEL_GAP / down) === 0 && (
                <text x={-5} y={down / 2 + 4} textAnchor="end">
                  {generation}
                </text>
              )}
              {row > 0 && levelChanges.some((at) => censuses[row - 1].generation < at && at <= generation) && (
                <>
                  <path className="death-change" d={`M0 0h${across * columns}`} />
                  <text x={across * columns - 14} y={11} textAnchor="end">
                    New level
                  </text>
                </>
              )}
            </g>
          ))}
          <text x={LEFT - 5} y={OUTLINE} textAnchor="end">
            Gen.
          </text>
          {Array.from({ length: Math.ceil(columns / columnStep) }, (_, step) => step * columnStep).map((column) => (
            <text key={column} x={xOf(column)} y={HEIGHT - 5} textAnchor="middle">
              {column === 0 ? 'Column 0' : column}
            </text>
          ))}
        </svg>
      </div>
      <figcaption>
        <ul className="chart-legend">
          {ENDINGS.map((ending) => (
            <li key={ending}>
              <svg width="12" height="12" aria-hidden="true">
                <path d={markPath(ending, 6, 6, 5)} fill={COLOURS[ending]} />
              </svg>
              {ending === 'timeout' && patience > 0 ? 'Gave up or out of time' : ENDING_NAMES[ending]}
            </li>
          ))}
        </ul>
        <p className="death-details">
          {pointed
            ? `Generation ${pointed.generation}: ${spot ? describeEnding(spot, pointed.population, world.width, patience) : 'nobody ended here'}.`
            : 'A larger mark is a larger share of its generation. Click a row to replay it.'}
        </p>
      </figcaption>
    </figure>
  );
}

function pointOf({ currentTarget, clientX, clientY }: MouseEvent): { x: number; y: number } {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** One path for each ending. `across` and `down` are a cell's size. */
function marksOf(censuses: readonly Census[], across: number, down: number): Record<Ending, string> {
  const marks = { hole: '', enemy: '', timeout: '', goal: '' };
  const largest = Math.min(down, 11);
  censuses.forEach(({ endings, population }, row) => {
    for (const { column, ending, count } of endings) {
      const radius = 1.2 + (largest - 1.2) * Math.sqrt(count / population);
      marks[ending] += markPath(ending, LEFT + (column + 0.5) * across, TOP + (row + 0.5) * down, radius);
    }
  });
  return marks;
}
