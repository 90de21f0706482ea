/** An Aria level: a platform layout whose goal is a place, with checkpoints painted on it. All in tiles. */
import { InputError } from '../../../core/input-error';
import { buildLevel, checkLayout, type Layout, type Level } from '../../../core/platform/level';
import { isSolid } from '../../../core/platform/world';
import type { Rect } from '../../../core/vec2';

export const ZONE_KINDS = ['positive', 'negative', 'neutral'] as const;
export type ZoneKind = (typeof ZONE_KINDS)[number];

export interface Zone extends Rect {
  readonly kind: ZoneKind;
}

export interface AriaLevel {
  readonly name: string;
  readonly layout: Layout & { readonly goal: Rect };
  readonly zones: readonly Zone[];
}

/** 15 seconds. */
export const ATTEMPT_FRAMES = 900;
/** More than twice as far as she can run in an attempt. */
export const MAX_WIDTH = 256;
export const MAX_ZONES = 1000;
export const MAX_NAME_LENGTH = 40;
export const MAX_ENEMIES = 50;

const built = new WeakMap<AriaLevel, Level>();

/** The level as the engine plays it. */
export function playable(level: AriaLevel): Level {
  const made = built.get(level) ?? buildLevel(level.layout, ATTEMPT_FRAMES);
  built.set(level, made);
  return made;
}

/** Throws an `InputError` that says what is wrong. */
export function checkLevel(level: AriaLevel): AriaLevel {
  const { name, layout, zones } = level;
  const limits = [
    ['columns', layout.width, MAX_WIDTH],
    ['zones', zones.length, MAX_ZONES],
    ['enemies', layout.enemies.length, MAX_ENEMIES],
    ['characters in its name', name.length, MAX_NAME_LENGTH],
  ] as const;
  for (const [what, count, most] of limits) {
    if (count > most) throw new InputError(`An Aria level can have at most ${most} ${what}, not ${count}.`);
  }
  checkPlace('The goal', layout.goal, layout);
  for (const [index, zone] of zones.entries()) checkPlace(`zones[${index}]`, zone, layout);
  const { x, y, width, height } = layout.goal;
  const goalTiles = Array.from({ length: width * height }, (_, at) => [x + (at % width), y + Math.floor(at / width)]);
  if (goalTiles.every(([column, row]) => isSolid(layout, column, row))) {
    throw new InputError('The goal lies inside the ground.');
  }
  checkLayout(layout);
  return level;
}

export function zonesAt({ zones }: AriaLevel, column: number, row: number): Zone[] {
  return zones.filter(({ x, y, width, height }) => column >= x && column < x + width && row >= y && row < y + height);
}

function checkPlace(what: string, { x, y, width, height }: Rect, grid: Layout): void {
  if (width < 1 || height < 1) throw new InputError(`${what} must be at least 1 tile wide and high.`);
  if (x < 0 || y < 0 || x + width > grid.width || y + height > grid.height) {
    throw new InputError(
      `${what} reaches outside the grid, where x runs from 0 to ${grid.width - 1} and y from 0 to ${grid.height - 1}.`,
    );
  }
}
