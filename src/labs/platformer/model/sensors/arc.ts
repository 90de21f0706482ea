/**
 * A curved probe: the parabola of a jump to the right, or the rest of the present flight, laid over the tiles a column at
 * a time. A ceiling flattens it, it goes over a wall that is lower than its peak, and a floor or a higher wall ends it. It
 * is an estimate from the tiles in view: the engine is not run, and enemies play no part.
 */
import { GRAVITY, MAX_FALL_SPEED, PLAYER_HEIGHT, PLAYER_WIDTH, TILE } from '../../../../core/platform/constants';
import { lastTile, type Player } from '../../../../core/platform/player';
import { isSolid, type Speeds, tileOf } from '../../../../core/platform/world';
import type { Vec2 } from '../../../../core/vec2';
import { SPOT_GAP, SPOTS_AHEAD, VIEW_COLUMNS } from './ranges';
import { bottomAbove, floorUnder, isBlocked, roofOver, type View } from './view';

export interface Arc {
  /** For each column from `first` on, the height of the surface under the arc, or the bottom of the view. */
  readonly footings: readonly number[];
  readonly first: number;
  /** Pixels across. */
  readonly reach: number;
  readonly bumps: boolean;
  readonly blocked: boolean;
  /** About how many frames it takes to come down to this height, under the ceiling that it starts under. */
  framesDownTo(height: number): number;
  /** Of the middle of the feet, to draw it by. */
  readonly points: readonly Vec2[];
}

export function traceArc(view: View, player: Player, { runSpeed, jumpSpeed }: Speeds): Arc {
  const { x, y } = player.position;
  const back = tileOf(x);
  let column = lastTile(x, PLAYER_WIDTH);
  let feet = y + PLAYER_HEIGHT;
  let velocity = player.onGround ? -jumpSpeed : player.velocity.y;
  let roof = Math.max(roofOver(view, back, feet), roofOver(view, column, feet));

  const peak = peakOf(feet, velocity, roof);
  const framesDownTo = timer(feet, velocity, peak);
  let first = back;
  while (first > view.firstColumn && !isBlocked(view, first - 1, peak)) first--;
  const footings = Array.from({ length: column + 1 - first }, (_, index) => floorUnder(view, first + index, peak));
  let floor = Math.min(...footings.slice(back - first));

  let across = 0;
  let bumps = false;
  let blocked = false;
  const points: Vec2[] = [];
  const mark = (height: number) => points.push({ x: x + PLAYER_WIDTH / 2 + across, y: height });
  for (mark(feet); column < view.firstColumn + VIEW_COLUMNS - 1; column++) {
    const gap = (column + 1) * TILE - (x + across + PLAYER_WIDTH);
    const frames = Math.floor(gap / runSpeed) + 1;
    let next = fall(feet, velocity, frames);
    if (peakOf(feet, velocity, -Infinity) < roof + PLAYER_HEIGHT) {
      const after = frames + (velocity + speedAfter(velocity, roof + PLAYER_HEIGHT - feet)) / GRAVITY;
      if (after >= 0) next = fall(roof + PLAYER_HEIGHT, 0, after);
      bumps ||= after >= 0;
    }
    if (next.velocity > 0 && next.feet >= Math.min(floor, view.bottom - TILE)) {
      const falling = (speedAfter(velocity, floor - feet) - velocity) / GRAVITY;
      across += Math.min(Math.max(falling, 0) * runSpeed, gap);
      mark(floor);
      break;
    }
    feet = Math.max(next.feet, roof + PLAYER_HEIGHT);
    velocity = next.velocity;
    if (isBlocked(view, column + 1, feet)) {
      const top = wallTop(view, column + 1, feet);
      const spare = top - peakOf(feet, velocity, roof);
      blocked = spare < 0;
      if (blocked) {
        across += gap;
        mark(feet);
        break;
      }
      feet = top;
      velocity = -speedAfter(0, spare);
    }
    across += frames * runSpeed;
    mark(feet);
    const own = roofOver(view, column + 1, feet);
    roof = Math.max(roofOver(view, column, feet), own);
    floor = floorUnder(view, column + 1, peakOf(feet, velocity, own));
    footings.push(floor);
  }
  const reach = Math.min(across, (SPOTS_AHEAD - 1) * SPOT_GAP);
  return { footings, first, reach, bumps, blocked, framesDownTo, points };
}

function timer(feet: number, velocity: number, peak: number): Arc['framesDownTo'] {
  if (peakOf(feet, velocity, -Infinity) >= peak) {
    return (height) => Math.max(speedAfter(velocity, height - feet) - velocity, 0) / GRAVITY;
  }
  return (height) => (speedAfter(0, height - peak) - velocity - speedAfter(velocity, peak - feet)) / GRAVITY;
}

/** The highest that the feet get. */
function peakOf(feet: number, velocity: number, roof: number): number {
  const rise = velocity < 0 ? (velocity * (velocity + GRAVITY)) / (2 * GRAVITY) : 0;
  return Math.max(feet - rise, roof + PLAYER_HEIGHT);
}

function fall(feet: number, velocity: number, frames: number): { feet: number; velocity: number } {
  const gaining = Math.min(frames, (MAX_FALL_SPEED - velocity) / GRAVITY);
  const gained = gaining * velocity + (GRAVITY * gaining * (gaining + 1)) / 2;
  return { feet: feet + gained + (frames - gaining) * MAX_FALL_SPEED, velocity: velocity + GRAVITY * gaining };
}

/** After a drop of so many pixels, rounded down to whole frames of gravity. */
function speedAfter(velocity: number, drop: number): number {
  return GRAVITY * Math.floor(Math.sqrt(Math.max(velocity * velocity + 2 * GRAVITY * drop, 0)) / GRAVITY);
}

function wallTop(view: View, column: number, feet: number): number {
  const head = tileOf(feet - PLAYER_HEIGHT);
  const isFree = (row: number): boolean => !isSolid(view.grid, column, row);
  return bottomAbove(view, isFree(head) ? head + 1 : head, isFree);
}
