/** SVG paths for the map of behaviours. */
import { scaleLinear } from 'd3-scale';
import { clamp } from '../../core/maths';
import type { Axis } from '../../core/training/behaviour';

/** The values at the edges of the map. */
export interface Frame {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export type Mark = 'archive' | 'agent' | 'champion';

type Point = readonly [across: number, up: number];
type Range = Pick<Axis, 'min' | 'max'>;

/** CSS pixels. Points within one such square share a mark. */
const SPOT = 3;

/** The axes' usual ranges, widened by quarters of themselves until they hold every point. */
export function frameAround(across: Range, up: Range, points: readonly Point[]): Frame {
  const [[left, right], [bottom, top]] = [across, up].map(({ min, max }, side) => {
    const step = (max - min) / 4;
    const steps = points.map((point) => (point[side] - min) / step).filter(Number.isFinite);
    return [Math.floor(Math.min(0, ...steps)), Math.ceil(Math.max(4, ...steps))].map((count) => min + count * step);
  });
  return { left, right, top, bottom };
}

/** CSS pixels between ticks, roughly. */
const TICK_ROOM = 70;

/** Round values along an axis of this many pixels, each with its place. */
export function ticksOver(from: number, to: number, length: number): { value: number; at: number }[] {
  const scale = scaleLinear([from, to], [0, length]);
  return scale.ticks(length / TICK_ROOM).map((value) => ({ value, at: scale(value) }));
}

/** A point beyond the frame is drawn on its edge, and one that is not known is left out. */
export function marksOf(
  mark: Mark,
  points: readonly Point[],
  { left, right, top, bottom }: Frame,
  { width, height }: { readonly width: number; readonly height: number },
): string {
  const spots = new Map<string, { x: number; y: number; count: number }>();
  for (const [across, up] of points) {
    if (Number.isNaN(across + up)) continue;
    const x = width * clamp((across - left) / (right - left), 0, 1);
    const y = height * clamp((up - top) / (bottom - top), 0, 1);
    const key = `${Math.round(x / SPOT)} ${Math.round(y / SPOT)}`;
    const spot = spots.get(key) ?? { x, y, count: 0 };
    spots.set(key, { ...spot, count: spot.count + 1 });
  }
  const sizeOf = (count: number): number => (mark === 'agent' ? 0.75 + 3 * Math.sqrt(count / points.length) : 1);
  return [...spots.values()].map(({ x, y, count }) => markPath(mark, x, y, sizeOf(count))).join('');
}

/** A cross, a disc and a diamond, so colour is never the only cue. */
export function markPath(mark: Mark, x: number, y: number, size: number): string {
  const centre = `M${x.toFixed(1)} ${y.toFixed(1)}`;
  if (mark === 'archive') return `${centre}m-3 -3l6 6m0 -6l-6 6`;
  if (mark === 'champion') return `${centre}m0 -7l7 7l-7 7l-7 -7z`;
  const r = Math.round(36 * size) / 10;
  return `${centre}m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}
