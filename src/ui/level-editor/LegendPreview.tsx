import { useEffect, useRef } from 'react';
import { clamp } from '../../core/maths';
import { type Legend, type TileKind, USUAL_LEGEND } from '../../core/platform/legend';
import type { Layout } from '../../core/platform/level';
import type { TextGrid } from '../../core/platform/level-text';
import { COLOURS } from '../../render/palette';
import { THEMES } from '../../render/theme';
import { goalPlace } from './drawing';
import { FIRST_TOOLS } from './tools';

interface LegendPreviewProps {
  readonly grid: TextGrid;
  readonly legend: Legend;
  /** Gives the start and the goal, unless the legend makes no level. */
  readonly layout?: Layout;
  /** The character whose tiles are framed. */
  readonly pointed: string | null;
}

/** In CSS pixels. */
const [VIEW_WIDTH, VIEW_HEIGHT] = [520, 200];
/** Phones draw no wider canvas. */
const MAX_PIXELS = 8192;
/** The side of a tool's picture. */
const PICTURE = 20;
const { ink, soil } = THEMES.light;

/** The grid under a legend, in the pictures of the editor's tools. */
export function LegendPreview({ grid, legend, layout, pointed }: LegendPreviewProps) {
  const [view, canvas] = [useRef<HTMLElement>(null), useRef<HTMLCanvasElement>(null)];
  const { width, rows, places } = grid;
  const tile = clamp(Math.floor(Math.min(VIEW_HEIGHT / rows.length, Math.max(VIEW_WIDTH / width, 14))), 4, 32);
  const pixels = Math.min(Math.ceil(tile * devicePixelRatio), Math.floor(MAX_PIXELS / width));

  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    pen.reset();
    pen.scale(pixels / PICTURE, pixels / PICTURE);
    paintGrid(pen, { grid, legend, layout, pointed });
  }, [canvas, grid, legend, layout, pointed, pixels]);

  useEffect(() => {
    const box = view.current;
    const lefts = (places.get(pointed ?? '') ?? []).map(({ column }) => column * tile);
    if (!box || lefts.length === 0) return;
    const isSeen = lefts.some((left) => left >= box.scrollLeft && left + tile <= box.scrollLeft + box.clientWidth);
    if (!isSeen) box.scrollLeft = lefts[0] - box.clientWidth / 2;
  }, [view, places, pointed, tile]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll
    <section ref={view} className="legend-preview" aria-label="Preview of the level" tabIndex={0}>
      <canvas ref={canvas} width={width * pixels} height={rows.length * pixels} style={{ width: width * tile }} />
    </section>
  );
}

function paintGrid(pen: CanvasRenderingContext2D, { grid, legend, layout, pointed }: LegendPreviewProps): void {
  const pictures = new Map(
    FIRST_TOOLS.map(({ label, picture }) => [
      label.toLowerCase(),
      picture.map(([colour, path]) => [colour === 'currentColor' ? ink : colour, new Path2D(path)] as const),
    ]),
  );
  const put = (kind: TileKind, column: number, row: number): void => {
    pen.translate(column * PICTURE, row * PICTURE);
    for (const [colour, path] of pictures.get(kind) ?? []) {
      pen.fillStyle = colour;
      pen.fill(path);
    }
    pen.translate(-column * PICTURE, -row * PICTURE);
  };
  const box = (colour: string, column: number, row: number, height: number): void => {
    pen.fillStyle = colour;
    pen.fillRect(column * PICTURE, row * PICTURE, PICTURE, height * PICTURE);
  };
  const kindOf = (character: string) => legend.get(character) ?? USUAL_LEGEND.get(character) ?? 'air';

  if (layout) {
    const goal = goalPlace(layout);
    box(`${COLOURS.goal}55`, goal.x, goal.y, goal.height);
    put('goal', goal.x, goal.y);
    put('start', layout.start.column, layout.start.row);
  }
  for (const [character, cells] of grid.places) {
    const kind = kindOf(character);
    for (const { column, row } of kind === 'air' ? [] : cells) {
      if (kind !== 'ground') put(kind, column, row);
      else {
        box(soil, column, row, 1);
        if (kindOf(grid.rows[row - 1]?.[column] ?? '-') !== 'ground') box(THEMES.light.grass, column, row, 0.3);
      }
    }
  }
  pen.strokeStyle = ink;
  pen.lineWidth = 2;
  for (const { column, row } of grid.places.get(pointed ?? '') ?? []) {
    pen.strokeRect(column * PICTURE + 1, row * PICTURE + 1, PICTURE - 2, PICTURE - 2);
  }
}
