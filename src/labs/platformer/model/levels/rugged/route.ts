/**
 * A way through a level that never turns left, made of whole jumps and short steps. It is laid together with the level, and
 * is the proof that the level can be finished. It moves as the engine does at its usual speeds, but in place and in whole
 * half pixels, so that a level takes under a millisecond.
 */
import {
  AIR,
  ENEMY_SIZE,
  GRAVITY,
  GROUND,
  MAX_FALL_SPEED,
  PLAYER_HEIGHT,
  PLAYER_WIDTH,
  TILE,
} from '../../../../../core/platform/constants';
import type { Enemy } from '../../../../../core/platform/enemy';
import type { Cell } from '../../../../../core/platform/level';
import { USUAL_SPEEDS } from '../../../../../core/platform/world';
import { HEIGHT, type Site, WIDTH } from './site';

export interface Route {
  /** The player's left edge on each frame, in pixels, and its top in half pixels. */
  readonly xs: Int16Array;
  readonly ys: Int16Array;
  /** Its last frame. */
  frames: number;
}

const { runSpeed: RUN_SPEED, jumpSpeed: JUMP_SPEED } = USUAL_SPEEDS;
/** Under the time limit of 2,500 frames for 150 columns. */
const FRAMES_A_COLUMN = 16;
const LONGEST_MOVE = 100;
/** The route keeps this many pixels clear of every enemy. */
const CLEARANCE = 6;

// Jumps come first, so that the route leaves the ground free for enemies. Each move runs for so many frames.
const MOVES = [
  { jumps: true, runs: LONGEST_MOVE },
  { jumps: true, runs: 32 },
  { jumps: true, runs: 16 },
  { jumps: false, runs: 3 },
];

/** For each place where the route has stood: the search that came there last. */
const visited = new Int32Array((WIDTH * TILE * (HEIGHT + 1)) / 8);
let search = 0;

export function startRoute({ column, row }: Cell): Route {
  const room = 2 * (FRAMES_A_COLUMN * WIDTH + LONGEST_MOVE);
  const route = { xs: new Int16Array(room), ys: new Int16Array(room), frames: 0 };
  route.xs[0] = column * TILE + (TILE - PLAYER_WIDTH) / 2;
  route.ys[0] = 2 * ((row + 1) * TILE - PLAYER_HEIGHT);
  return route;
}

/** Leads the route on to the floor in the site's last column, if it finds a way. It never touches a column beyond. */
export function extendRoute(route: Route, site: Site): boolean {
  const lastX = site.column * TILE - PLAYER_WIDTH;
  search++;
  const goOn = (frame: number): boolean => {
    const x = route.xs[frame];
    const row = (route.ys[frame] + 2 * PLAYER_HEIGHT) >> 6;
    if (row === site.row && x >= lastX - (TILE - PLAYER_WIDTH)) {
      route.frames = frame;
      return true;
    }
    const place = (x >> 3) * (HEIGHT + 1) + row;
    if (visited[place] === search) return false;
    visited[place] = search;
    for (const { jumps, runs } of MOVES) {
      const landing = move(route, site.tiles, frame, jumps, runs, lastX);
      if (landing > 0 && landing <= FRAMES_A_COLUMN * site.column && goOn(landing)) return true;
    }
    return false;
  };
  return goOn(route.frames);
}

/** Writes one move from a footing, and gives the frame on which it ends on another, or 0 in a pit. */
function move({ xs, ys }: Route, tiles: Uint8Array, from: number, jumps: boolean, runs: number, lastX: number): number {
  let x = xs[from];
  let y = ys[from];
  let speed = jumps ? -2 * JUMP_SPEED : 0;
  for (let frame = from + 1; ; frame++) {
    // A tile is 2^5 pixels, and 2^6 half pixels.
    const feet = (y + 2 * PLAYER_HEIGHT - 1) >> 6;
    if (feet >= HEIGHT - 1) return 0;
    if (frame - from <= runs && x < lastX) {
      const front = (x + RUN_SPEED + PLAYER_WIDTH - 1) >> 5;
      if (tileIn(tiles, front, y >> 6) !== GROUND && tileIn(tiles, front, feet) !== GROUND) x += RUN_SPEED;
    }
    const left = x >> 5;
    const right = (x + PLAYER_WIDTH - 1) >> 5;
    speed = Math.min(speed + 2 * GRAVITY, 2 * MAX_FALL_SPEED);
    y += speed;
    let stands = false;
    if (speed > 0) {
      const top = ((feet + 1) << 6) - 2 * PLAYER_HEIGHT;
      stands = y >= top && (tileIn(tiles, left, feet + 1) !== AIR || tileIn(tiles, right, feet + 1) !== AIR);
      if (stands) y = top;
    } else if (tileIn(tiles, left, y >> 6) === GROUND || tileIn(tiles, right, y >> 6) === GROUND) {
      y = ((y >> 6) + 1) << 6;
      speed = 0;
    }
    xs[frame] = x;
    ys[frame] = y;
    if (!stands) continue;
    if (jumps || frame - from >= runs) return frame;
    speed = 0;
  }
}

function tileIn(tiles: Uint8Array, column: number, row: number): number {
  return row < 0 ? AIR : tiles[row * WIDTH + column];
}

/** Whether the route passes this enemy without coming near it on any frame. */
export function avoids({ xs, ys, frames }: Route, { position, direction, patrolLeft, patrolRight }: Enemy): boolean {
  const reach = ENEMY_SIZE + CLEARANCE;
  const span = patrolRight - patrolLeft;
  const phase = direction < 0 ? 2 * span - (position.x - patrolLeft) : position.x - patrolLeft;
  // The route is no quicker than a run, so it cannot be there before this frame.
  const first = Math.max(Math.floor((patrolLeft - reach - xs[0]) / RUN_SPEED), 0);
  for (let frame = first; frame <= frames && xs[frame] < patrolRight + reach; frame++) {
    const down = position.y - ys[frame] / 2;
    if (down >= PLAYER_HEIGHT + CLEARANCE || down <= -reach) continue;
    const x = patrolRight - Math.abs(span - ((phase + frame) % (2 * span || 1)));
    if (Math.abs(x - xs[frame]) < reach) return false;
  }
  return true;
}
