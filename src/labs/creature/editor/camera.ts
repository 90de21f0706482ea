/** What the board looks at. Screen points are pixels from the board's middle, with y down. */
import { clamp } from '../../../core/maths';
import type { Vec2 } from '../../../core/vec2';
import { boxOf } from './parts';

export interface Camera extends Vec2 {
  /** Pixels a metre. */
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

const SCALES = [2, 1500] as const;
/** Room to draw in, in metres. */
const MARGIN = 0.6;
const LEAST_VIEW: readonly Vec2[] = [
  { x: -0.7, y: 0 },
  { x: 0.7, y: 1.3 },
];

export function fitted(points: readonly Vec2[], size: Size): Camera {
  const { x, y, width, height } = boxOf([...points, ...LEAST_VIEW]);
  const scale = 0.92 * Math.min(size.width / (width + MARGIN), size.height / (height + MARGIN));
  return { x, y, scale: clamp(scale, ...SCALES) };
}

export function toWorld({ x, y, scale }: Camera, screen: Vec2): Vec2 {
  return { x: x + screen.x / scale, y: y - screen.y / scale };
}

/** Zoomed by `factor`, with what lay under `from` now under `to`. */
export function moved(camera: Camera, from: Vec2, to: Vec2, factor = 1): Camera {
  const { x, y } = toWorld(camera, from);
  const scale = clamp(camera.scale * factor, ...SCALES);
  return { x: x - to.x / scale, y: y + to.y / scale, scale };
}

/** Panned as little as brings the point well into view. */
export function showing({ x, y, scale }: Camera, point: Vec2, { width, height }: Size): Camera {
  const [across, up] = [(0.45 * width) / scale, (0.45 * height) / scale];
  return { x: clamp(x, point.x - across, point.x + across), y: clamp(y, point.y - up, point.y + up), scale };
}
