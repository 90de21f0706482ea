import { clamp } from '../../core/maths';
import { PLAYER_HEIGHT, PLAYER_WIDTH, TILE } from '../../core/platform/constants';
import type { Ending } from '../../core/platform/engine';
import { hasFooting } from '../../core/platform/player';
import type { Grid } from '../../core/platform/world';
import type { Vec2 } from '../../core/vec2';

/** The way that a player went. All of a figure's animation follows from it and the time. It may still be growing. */
export interface Track {
  /** The x and y of the top left corner, for each frame from 0. */
  readonly path: ArrayLike<number>;
  /** How it ended on the path's last frame, or null while it goes on. */
  readonly ending: Ending | null;
}

/** Frames for which a figure that has stopped keeps facing the way it last went. */
const FACING_MEMORY = 12;

export function lastFrame(track: Track): number {
  return track.path.length / 2 - 1;
}

/** Frames since the track ended. Negative until then. */
export function sinceEnd(track: Track, time: number): number {
  return track.ending ? time - lastFrame(track) : -1;
}

/** The point between the feet, at any time: between frames, before the first or after the last. */
export function feetAt(track: Track, time: number): Vec2 {
  const { path } = track;
  const within = clamp(time, 0, lastFrame(track));
  const from = 2 * Math.floor(within);
  const to = 2 * Math.ceil(within);
  const share = within % 1;
  return {
    x: path[from] + (path[to] - path[from]) * share + PLAYER_WIDTH / 2,
    y: path[from + 1] + (path[to + 1] - path[from + 1]) * share + PLAYER_HEIGHT,
  };
}

export function standsAt({ path }: Track, grid: Grid, frame: number): boolean {
  const x = path[2 * frame];
  const y = path[2 * frame + 1];
  const row = (y + PLAYER_HEIGHT) / TILE;
  if (row % 1 !== 0 || (frame > 0 && y < path[2 * frame - 1])) return false;
  return hasFooting(grid, x, row);
}

/** -1 left, 1 right. It looks over several frames, so that a dithering agent does not flicker. */
export function facingAt(track: Track, time: number): number {
  return feetAt(track, time).x < feetAt(track, time - FACING_MEMORY).x - 6 ? -1 : 1;
}

/** The frame on which a track that has fallen below `sea` by its end went in, or null. */
export function splashFrame(track: Track, sea: number): number | null {
  const isUnder = (frame: number): boolean => track.path[2 * frame + 1] + PLAYER_HEIGHT > sea;
  let frame = lastFrame(track);
  if (!isUnder(frame)) return null;
  while (frame > 0 && isUnder(frame - 1)) frame--;
  return frame;
}
