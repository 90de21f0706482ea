import { clamp } from '../../core/maths';
import { PLAYER_HEIGHT, TILE } from '../../core/platform/constants';
import type { Rect, Vec2 } from '../../core/vec2';
import { feetAt, type Track } from '../figures/track';
import type { Terrain } from '../scenery/terrain';
import type { Size } from './host';
import { isThumbnail } from './size';

/** The part of the world that is in view, in its own units. */
export interface Camera extends Rect {
  /** CSS pixels to a unit. */
  readonly zoom: number;
  /** How far it has risen from its lowest place, where the sea is in view. */
  readonly lift: number;
}

/** The least that is in view, in tiles. */
const COLUMNS = 15;
const ROWS = 10;
const THUMBNAIL_SHARE = 0.65;
/** The share of the view that is behind the player. */
const BEHIND = 0.36;
/** The camera is a weighted mean over this many past frames. It has no memory, so any frame can be drawn alone. */
const SMOOTHING = 36;

/** `footer` is the CSS pixels of sea to keep in view below the level. */
export function followTrack(terrain: Terrain, track: Track, time: number, size: Size, footer: number): Camera {
  const share = isThumbnail(size) ? THUMBNAIL_SHARE : 1;
  const fit = Math.min(size.width / COLUMNS, Math.max(size.height - footer, 1) / ROWS) / share;
  // A tile is a whole number of device pixels, so that tiles meet exactly.
  const tilePixels = Math.max(Math.round(fit * size.pixelRatio), 4);
  const zoom = tilePixels / TILE / size.pixelRatio;
  const [width, height] = [size.width / zoom, size.height / zoom];
  const lowest = terrain.sea + footer / zoom - height;

  // A low level keeps its floor in view for as long as it can. A tall one keeps the player near the middle.
  const isTall = terrain.topRow * TILE - 2 * TILE < lowest;
  const above = PLAYER_HEIGHT + height * (isTall ? 0.4 : 0.16);
  const rightmost = terrain.width * TILE - width;
  let [x, lift, weights] = [0, 0, 0];
  for (let ago = 0; ago < SMOOTHING; ago++) {
    const feet = feetAt(track, time - ago);
    const weight = (SMOOTHING - ago) ** 2;
    x += weight * (rightmost < 0 ? rightmost / 2 : clamp(feet.x - BEHIND * width, 0, rightmost));
    lift += weight * Math.max(0, lowest - (feet.y - above));
    weights += weight;
  }
  const snap = (length: number): number => (Math.round((length * tilePixels) / TILE) * TILE) / tilePixels;
  lift = snap(lift / weights);
  return { x: x / weights, y: snap(lowest) - lift, width, height, zoom, lift };
}

/** Whether anything within `reach` of a point is in view. */
export function sees(camera: Camera, x: number, y: number, reach: number): boolean {
  const [across, down] = [x - camera.x, y - camera.y];
  return across > -reach && across < camera.width + reach && down > -reach && down < camera.height + reach;
}

export function toScreen(camera: Camera, point: Vec2): Vec2 {
  return { x: (point.x - camera.x) * camera.zoom, y: (point.y - camera.y) * camera.zoom };
}
