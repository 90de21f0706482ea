import { type ReactNode, useEffect, useRef, useState } from 'react';
import { AIR, GROUND } from '../../core/platform/constants';
import type { Layout } from '../../core/platform/level';
import { outlinePath } from '../../core/platform/outline';
import { COLOURS } from '../../render/palette';
import { THEMES } from '../../render/theme';
import { Icon } from '../controls/Icon';
import { useTheme } from '../theme';
import './RunPicture.css';

/** The frame of a portrait's picture, 8 by 5. Its content is made only once it is in sight, as a level has to be generated. */
export function RunPicture({ children }: { readonly children: ReactNode }) {
  const { sky } = THEMES[useTheme()];
  const frame = useRef<HTMLSpanElement>(null);
  const [isSeen, setIsSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((all) => all.some((each) => each.isIntersecting) && setIsSeen(true));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return (
    <span
      ref={frame}
      className="run-picture"
      aria-hidden="true"
      style={{ background: `linear-gradient(${sky[1]}, ${sky[2]})` }}
    >
      {children ? (
        isSeen && children
      ) : (
        <span>
          <Icon name="list" />
        </span>
      )}
    </span>
  );
}

/** A longer level shows its beginning, as all of it would be a thread. */
const MOST_COLUMNS = 64;

export function LevelPicture({ layout }: { readonly layout: Layout }) {
  const { grass, soil, wood } = THEMES[useTheme()];
  const { start, goal, enemies, tiles } = layout;
  const width = Math.min(layout.width, MOST_COLUMNS);
  const left = Math.min(Math.max(start.column - (width >> 1), 0), layout.width - width);
  // Empty rows are cut off, and the rest stretched to fill the frame.
  const isFilled = (row: number) =>
    tiles
      .subarray(row * layout.width + left)
      .subarray(0, width)
      .some((tile) => tile !== AIR);
  const rows = [start.row, ...Array.from({ length: layout.height }, (_, row) => row).filter(isFilled)];
  const bottom = Math.max(...rows) + 1;
  const top = Math.min(Math.min(...rows) - 3, bottom - width / 5);
  const height = bottom - top;
  const flag = typeof goal === 'number' ? { x: goal, y: top, width: 1, height } : goal;
  const only = (tile: (each: number) => boolean) =>
    outlinePath({ ...layout, tiles: tiles.map((each) => (tile(each) ? each : AIR)) });
  const ground = only((tile) => tile === GROUND);
  const dot = (column: number, row: number) => `M${column + 0.5} ${row + 0.3}h0`;
  return (
    <svg viewBox={`${left} ${top} ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
      <rect {...flag} fill={COLOURS.goal} />
      <g shapeRendering="crispEdges">
        <path d={ground} fill={grass} />
        <path d={outlinePath({ ...layout, tiles: buried(layout) })} fill={soil} />
        <path d={only((tile) => tile !== GROUND)} fill={wood} />
      </g>
      <path className="dot" d={enemies.map(({ column, row }) => dot(column, row)).join('')} stroke={COLOURS.enemy} />
      <path className="dot hero" d={dot(start.column, start.row)} stroke={COLOURS.champion} />
    </svg>
  );
}

/** The ground that has ground above it. */
function buried({ tiles, width }: Layout): Uint8Array {
  return tiles.map((tile, index) => (tile === GROUND && tiles[index - width] === GROUND ? tile : AIR));
}
