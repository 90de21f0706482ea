import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { AIR, GROUND, TILE } from '../../core/platform/constants';
import type { Layout } from '../../core/platform/level';
import { COLOURS } from '../../render/palette';
import { THEMES } from '../../render/theme';
import { goalPlace } from './drawing';
import type { Finding } from './kind';
import type { Viewport } from './viewport';

interface OverviewProps {
  readonly layout: Layout;
  readonly viewport: Viewport;
  readonly findings: readonly Finding[];
}

/** In CSS pixels, as the style sheet has it. Shrinking with sharp pixels would drop whole rows. */
const STRIP_HEIGHT = 38;

/** The whole level, a pixel to a tile, under a slider that scrolls the board. */
export function Overview({ layout, viewport, findings }: OverviewProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useStore(viewport.store);
  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (pen) paintOverview(pen, layout);
  }, [layout]);
  const columns = view.width / view.tile;
  const isEnlarged = layout.width <= view.width && layout.height <= STRIP_HEIGHT;
  const share = (tiles: number): string => `${(100 * tiles) / layout.width}%`;
  return (
    <div className="level-overview">
      <canvas ref={canvas} className={isEnlarged ? 'sharp' : undefined} width={layout.width} height={layout.height} />
      <span className="level-pin" style={{ left: share(goalPlace(layout).x), background: COLOURS.goal }} />
      {findings.map(
        ({ who, at, colour }) =>
          at && <span key={who} className="level-pin" style={{ left: share(at.x / TILE), background: colour }} />,
      )}
      <span
        className="level-window"
        style={{ left: share(Math.max(view.left, 0)), width: share(Math.min(columns, layout.width)) }}
      />
      <input
        type="range"
        aria-label="Scroll along the level"
        min={0}
        max={layout.width}
        value={Math.round(view.left + columns / 2)}
        onChange={({ target }) => viewport.set({ left: target.valueAsNumber - columns / 2 })}
      />
    </div>
  );
}

function paintOverview(pen: CanvasRenderingContext2D, { width, height, tiles, enemies }: Layout): void {
  pen.clearRect(0, 0, width, height);
  for (let from = 0, to = 1; to <= tiles.length; to++) {
    if (tiles[to] === tiles[from] && to % width !== 0) continue;
    pen.fillStyle = tiles[from] === GROUND ? THEMES.light.grass : THEMES.light.wood;
    if (tiles[from] !== AIR) pen.fillRect(from % width, Math.floor(from / width), to - from, 1);
    from = to;
  }
  pen.fillStyle = COLOURS.enemy;
  for (const { column, row } of enemies) pen.fillRect(column, row - 1, 1, 2);
}
