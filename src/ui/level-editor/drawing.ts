/** A level on the editor's board. Pure, as are `paint.ts`, `zones.ts` and `resize.ts`, which edit it. */
import { AIR, GROUND, ONE_WAY } from '../../core/platform/constants';
import type { Cell, Layout } from '../../core/platform/level';
import { encodeLevel } from '../../core/platform/level-code';
import type { Simplified } from '../../core/platform/level-text';
import { type Speeds, tileAt } from '../../core/platform/world';
import type { Rect } from '../../core/vec2';

/** Tiles that mean something to one lab. */
export interface Zone extends Rect {
  readonly kind: string;
}

/** Every edit keeps the start and the enemies on tiles of air of their own, so that a text grid can hold them all. */
export interface Drawing {
  readonly name: string;
  readonly layout: Layout;
  readonly zones: readonly Zone[];
  /** The speeds that it is to be played at. Without them it is played at the run's. */
  readonly speeds?: Speeds;
  /** Where its file had something that this world lacks. A draft does not store it. */
  readonly simplified?: readonly Simplified[];
}

/** Two rows of ground, with the start near one end and the goal column near the other. */
export function flatLayout(width: number, height: number): Layout {
  const tiles = new Uint8Array(width * height).fill(GROUND, width * (height - 2));
  return { width, height, tiles, start: { column: 2, row: height - 3 }, goal: width - 2, enemies: [] };
}

/** Whatever their names and speeds. */
export function sameLevel(a: Drawing, b: Drawing): boolean {
  const box = ({ x, y, width, height }: Rect) => [x, y, width, height];
  const spell = ({ layout, zones }: Drawing): string =>
    JSON.stringify([encodeLevel(layout), box(goalPlace(layout)), zones.map((zone) => [zone.kind, box(zone)])]);
  return a.layout.tiles.length === b.layout.tiles.length && spell(a) === spell(b);
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.column === b.column && a.row === b.row;
}

export function covers({ x, y, width, height }: Rect, { column, row }: Cell): boolean {
  return column >= x && column < x + width && row >= y && row < y + height;
}

export function goalPlace({ goal, height }: Layout): Rect {
  return typeof goal === 'number' ? { x: goal, y: 0, width: 1, height } : goal;
}

/** Such as "Column 4, row 9: air, enemy". Both count from 0, as the signs on the stage do. */
export function describeCell({ layout, zones }: Drawing, cell: Cell): string {
  const things = [
    { [AIR]: 'air', [GROUND]: 'ground', [ONE_WAY]: 'platform' }[tileAt(layout, cell.column, cell.row)],
    sameCell(layout.start, cell) && 'start',
    covers(goalPlace(layout), cell) && 'goal',
    layout.enemies.some((enemy) => sameCell(enemy, cell)) && 'enemy',
    ...zones.filter((zone) => covers(zone, cell)).map(({ kind }) => `${kind} checkpoint`),
  ];
  return `Column ${cell.column}, row ${cell.row}: ${things.filter(Boolean).join(', ')}.`;
}
