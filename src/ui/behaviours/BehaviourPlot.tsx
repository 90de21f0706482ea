import { type ReactNode, useEffect, useRef, useState } from 'react';
import { formatFigure } from '../../core/experiment/sentence';
import type { Axis } from '../../core/training/behaviour';
import type { BehaviourMap } from '../../core/training/questions';
import { counted } from '../../core/words';
import { COLOURS } from '../../render/palette';
import { type Frame, frameAround, type Mark, markPath, marksOf, ticksOver } from './marks';

/** A picture of the task's world. Its `frame` is in the units of the first two axes, and so is `picture`. */
export interface Backdrop {
  readonly frame: Frame;
  readonly picture: ReactNode;
  /** What a mark is, in a sentence. */
  readonly note: string;
}

/** CSS pixels. */
const PLOT = { left: 58, right: 16, top: 12, bottom: 38, height: 290, widest: 720 };
const MARGIN = 10;
const PICTURE_HEIGHT = { least: 110, most: 330 };

interface BehaviourPlotProps {
  readonly map: BehaviourMap;
  /** Without one, the marks stand between axes. */
  readonly backdrop: Backdrop | null;
}

export function BehaviourPlot({ map: { axes, population, archive, champion }, backdrop }: BehaviourPlotProps) {
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  const [picked, setPicked] = useState([0, 1]);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setRoom(contentRect.width));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  const [across, up] = axes.length > 2 && !backdrop ? picked : [0, 1];
  const flat = (points: BehaviourMap['archive']) => points.map((point) => [point[across], point[up] ?? 0.5] as const);
  const [now, kept] = [flat(population), flat(archive)];
  const frame = backdrop?.frame ?? frameAround(axes[across], axes[up] ?? { min: 0, max: 1 }, [...now, ...kept]);
  const area = backdrop ? pictureArea(frame, room) : plotArea(room);
  const scale = { x: area.width / (frame.right - frame.left), y: area.height / (frame.bottom - frame.top) };
  const layers: readonly [Mark, typeof now, string][] = [
    ['archive', kept, `Archive: ${counted(archive.length, 'earlier agent')}`],
    ['agent', now, `This generation: ${counted(population.length, 'agent')}`],
    ['champion', [now[champion]], 'Its champion'],
  ];
  const shown = layers.filter(([, points]) => points.length > 0);
  const height = area.y + area.height + (backdrop ? MARGIN : PLOT.bottom);

  return (
    <figure className="behaviours analysis-stack" style={{ fill: COLOURS.champion }}>
      {axes.length > 2 && !backdrop && (
        <div className="analysis-row">
          {['Across', 'Up'].map((label, side) => (
            <label key={label} className="analysis-row">
              {label}
              <select
                className="input"
                value={picked[side]}
                onChange={({ target }) => setPicked(picked.with(side, Number(target.value)))}
              >
                {axes.map(({ name }, index) => (
                  <option key={name} value={index}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
      )}
      <div ref={box} style={{ height }}>
        <svg width={room} height={height} role="img" aria-label={describe([axes[across], axes[up]], now)}>
          <g transform={`translate(${area.x} ${area.y})`}>
            <rect className="behaviours-field" width={area.width} height={area.height} rx={4} />
            {backdrop ? (
              <g transform={`scale(${scale.x} ${scale.y}) translate(${-frame.left} ${-frame.top})`}>
                {backdrop.picture}
              </g>
            ) : (
              <Axes frame={frame} {...area} across={axes[across]} up={axes[up]} />
            )}
            {shown.map(([mark, points]) => (
              <path key={mark} className={`behaviours-${mark}`} d={marksOf(mark, points, frame, area)} />
            ))}
          </g>
        </svg>
      </div>
      <figcaption>
        <ul className="chart-legend">
          {shown.toReversed().map(([mark, , label]) => (
            <li key={mark}>
              <svg width="16" height="16" aria-hidden="true">
                <path className={`behaviours-${mark}`} d={markPath(mark, 8, 8, 1)} />
              </svg>
              {label}
            </li>
          ))}
        </ul>
      </figcaption>
    </figure>
  );
}

function plotArea(room: number) {
  const width = Math.max(Math.min(room - PLOT.left - PLOT.right, PLOT.widest), 1);
  return { x: Math.max(PLOT.left, (room - width) / 2), y: PLOT.top, width, height: PLOT.height };
}

/** In proportion, unless that would be too flat to read. */
function pictureArea({ left, right, top, bottom }: Frame, room: number) {
  const aspect = (right - left) / (bottom - top);
  const width = Math.max(Math.min(room - 2 * MARGIN, PICTURE_HEIGHT.most * aspect), 1);
  return { x: (room - width) / 2, y: MARGIN, width, height: Math.max(width / aspect, PICTURE_HEIGHT.least) };
}

interface AxesProps {
  readonly frame: Frame;
  readonly width: number;
  readonly height: number;
  readonly across: Axis;
  readonly up?: Axis;
}

/** A share is shown as the grid of behaviours shows it. */
const scaleOf = ({ percent }: Axis): number => (percent ? 100 : 1);
const titleOf = ({ name, percent }: Axis): string => (percent ? `${name} (%)` : name);

function Axes({ frame: { left, right, top, bottom }, width, height, across, up }: AxesProps) {
  return (
    <g textAnchor="middle">
      {ticksOver(left * scaleOf(across), right * scaleOf(across), width).map(({ value, at }) => (
        <g key={value}>
          <path className="behaviours-rule" d={`M${at} 0v${height}`} />
          <text x={at} y={height + 16}>
            {value}
          </text>
        </g>
      ))}
      {up &&
        ticksOver(top * scaleOf(up), bottom * scaleOf(up), height).map(({ value, at }) => (
          <g key={value}>
            <path className="behaviours-rule" d={`M0 ${at}h${width}`} />
            <text x={-8} y={at + 4} textAnchor="end">
              {value}
            </text>
          </g>
        ))}
      <text x={width / 2} y={height + 33}>
        {titleOf(across)}
      </text>
      <text transform={`translate(-46 ${height / 2}) rotate(-90)`}>{up && titleOf(up)}</text>
    </g>
  );
}

/** The plot in words, for those who cannot see it. */
function describe(axes: BehaviourMap['axes'], points: readonly (readonly number[])[]): string {
  const ranges = axes.flatMap((axis, side) => {
    const values = points.map((point) => point[side]).filter(Number.isFinite);
    if (!axis || values.length === 0) return [];
    const ends = [Math.min(...values), Math.max(...values)].map(formatFigure);
    return `${axis.name.toLowerCase()} from ${ends.join(' to ')}`;
  });
  return `Where this generation has been: ${ranges.join(', ') || 'not known'}`;
}
