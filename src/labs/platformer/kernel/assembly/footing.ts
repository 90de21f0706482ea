/**
 * `model/sensors/footing.ts` and `arc.ts` joined to the network. A column of the view is a set of bits, the top row lowest,
 * and so are the spots. Heights are in half pixels from the top of the view.
 */
import { ENEMY_SIZE, MAX_FALL_SPEED, PLAYER_HEIGHT, PLAYER_WIDTH, TILE } from '../../../../core/platform/constants';
import * as range from '../../model/sensors/ranges';
import * as at from '../layout';
import { decideGraph, isGraph, setReading } from './graph';
import { decide, hiddenRows, rowBytes } from './network';
import { field, phaseOf } from './records';

const TILE_SHIFT = ctz(TILE);
const ROW = 2 * TILE;
const ROW_SHIFT = TILE_SHIFT + 1;
const HEIGHT = 2 * PLAYER_HEIGHT;
const FASTEST = 2 * MAX_FALL_SPEED;
const UNDER = range.VIEW_ABOVE;
const STRIP = range.STRIP_LENGTH;
const RISE = range.RISE_RANGE * ROW;
const SPOT_SHIFT = ctz(range.SPOT_GAP);
/** More pixels than any spot lies from the player. */
const BEYOND = 1000;
const LAST_SPOT = range.SPOTS_BEHIND + range.SPOTS_AHEAD - 1;

/** For each column of the view: the rows that are not air, those that are solid, and the height of its footing. */
const COLUMNS = memory.data(16 * range.VIEW_COLUMNS, 16);
const AMOUNTS = memory.data(4 * range.FOOTING_COUNT, 16);
const RANGES = memory.data(8 * range.FOOTING_COUNT, 16);
const TERMS = memory.data(16 * (range.FOOTING_COUNT + 1), 16);

/** `y` and `velocityY` are in half pixels. `moved` is the way of the last step, and `retreat` is in pixels. */
export function actOnFooting(
  level: usize,
  x: i32,
  y: i32,
  velocityY: i32,
  onGround: bool,
  frame: i32,
  moved: i32,
  stalled: i32,
  retreat: i32,
): i32 {
  const firstColumn = ((x + PLAYER_WIDTH / 2) >> TILE_SHIFT) - range.VIEW_BEHIND;
  const firstRow = ((y + HEIGHT + ROW - 1) >> ROW_SHIFT) - UNDER;
  const left = x - firstColumn * TILE;
  const feet = y + HEIGHT - firstRow * ROW;
  look(level, firstColumn, firstRow);
  readStrips(feet);

  const front = (left + PLAYER_WIDTH - 1) >> TILE_SHIFT;
  const wallGap = isBlocked(front + 1, feet) ? (front + 1) * TILE - left - PLAYER_WIDTH : TILE;
  const overhang = onGround && !((standable(front) >> UNDER) & 1) ? left + PLAYER_WIDTH - front * TILE : 0;
  read(40, i32(onGround), 1);
  read(41, max(velocityY, -FASTEST), FASTEST);
  read(42, moved, 1);
  read(43, min(stalled, range.STALL_RANGE), range.STALL_RANGE);
  read(44, min(retreat, range.RETREAT_RANGE * TILE), range.RETREAT_RANGE * TILE);
  read(45, (left + PLAYER_WIDTH / 2) & (TILE - 1), TILE);
  read(46, TILE - wallGap, TILE);
  read(47, overhang, PLAYER_WIDTH);

  const launch = onGround ? -2 * field(level, at.LEVEL_JUMP_SPEED) : velocityY;
  const speed = field(level, at.LEVEL_RUN_SPEED);
  traceArc(left, feet, launch, speed);
  const landing = framesDownTo(min(footing(left >> TILE_SHIFT), footing(front)));
  read(64, max(range.LANDING_RANGE - landing, 0), range.LANDING_RANGE);
  const spots = spotsUnderArc(left, feet) & spotsIn(-speed * landing, reach);
  readSpots(spots & ~readEnemies(level, firstColumn, firstRow, left, feet, frame));
  return isGraph ? passGraph() : passLayers();
}

function read(sensor: i32, amount: i32, full: i32): void {
  store<i32>(AMOUNTS + sensor * 4, amount);
  store<f64>(RANGES + sensor * 8, <f64>full);
}

function passGraph(): i32 {
  for (let sensor = 0; sensor < range.FOOTING_COUNT; sensor++) {
    setReading(sensor, <f64>load<i32>(AMOUNTS + sensor * 4) / load<f64>(RANGES + sensor * 8));
  }
  return decideGraph();
}

function passLayers(): i32 {
  const bytes = rowBytes;
  let term = TERMS;
  let row = hiddenRows;
  for (let sensor = 0; sensor < range.FOOTING_COUNT; sensor += 2, row += 2 * bytes) {
    const amounts = v128.load64_zero(AMOUNTS + sensor * 4);
    const readings = f64x2.div(f64x2.convert_low_i32x4_s(amounts), v128.load(RANGES + sensor * 8));
    // An input of 0 adds nothing to a sum, so the next term takes its place.
    v128.store64_lane(term, readings, 0);
    store<usize>(term, row, 8);
    term += usize(load<i32>(AMOUNTS + sensor * 4) !== 0) << 4;
    v128.store64_lane(term, readings, 1);
    store<usize>(term, row + bytes, 8);
    term += usize(load<i32>(AMOUNTS + sensor * 4, 4) !== 0) << 4;
  }
  return decide(row, TERMS, term);
}

function look(level: usize, firstColumn: i32, firstRow: i32): void {
  const masks = <usize>field(level, at.LEVEL_COLUMN_MASKS);
  const width = field(level, at.LEVEL_COLUMNS);
  const up = max(-firstRow, 0);
  const down = max(firstRow, 0);
  for (let column = 0; column < range.VIEW_COLUMNS; column++) {
    const mask = masks + (firstColumn + column) * 8;
    const inside = <u32>(firstColumn + column) < <u32>width;
    store<u32>(COLUMNS + column * 16, inside ? <u32>((load<u64>(mask) << up) >> down) : -1);
    store<u32>(COLUMNS + column * 16, inside ? <u32>((load<u64>(mask + width * 8) << up) >> down) : -1, 4);
  }
}

function standable(column: i32): u32 {
  return load<u32>(COLUMNS + column * 16);
}

function solid(column: i32): u32 {
  return load<u32>(COLUMNS + column * 16, 4);
}

function footing(column: i32): i32 {
  return load<i32>(COLUMNS + column * 16, 8);
}

function setFooting(column: i32, height: i32): void {
  store<i32>(COLUMNS + column * 16, height, 8);
}

/** The bottom of the lowest of these rows that lies above `row`, or 0. */
function bottomAbove(rows: u32, row: i32): i32 {
  return (32 - <i32>clz(rows & ((1 << row) - 1))) << ROW_SHIFT;
}

function roofOver(column: i32, feet: i32): i32 {
  return bottomAbove(solid(column), (feet - HEIGHT) >> ROW_SHIFT);
}

/** The bottom of the view where there is none. */
function floorUnder(column: i32, feet: i32): i32 {
  return (<i32>ctz(standable(column) & (-1 << ((feet + ROW - 1) >> ROW_SHIFT)))) << ROW_SHIFT;
}

function isBlocked(column: i32, feet: i32): bool {
  return (((solid(column) >> ((feet - HEIGHT) >> ROW_SHIFT)) | (solid(column) >> ((feet - 1) >> ROW_SHIFT))) & 1) !== 0;
}

function readStrips(feet: i32): void {
  for (let column = 0; column < STRIP; column++) {
    const ledge = bottomAbove(standable(column) & ~(solid(column) << 1), UNDER) - ROW;
    const gap = max(feet - HEIGHT - bottomAbove(solid(column), UNDER - 1), 0);
    const wall = max(feet - bottomAbove(~solid(column), UNDER), 0);
    const floor = floorUnder(column, feet);
    const drop =
      floor === range.VIEW_ROWS * ROW ? 2 * range.DROP_RANGE * ROW : min(floor - feet, range.DROP_RANGE * ROW);
    read(column, max(RISE - gap, 0), RISE);
    read(STRIP + column, max(RISE + ROW - (feet - ledge), 0), RISE + ROW);
    read(2 * STRIP + column, min(wall, RISE), RISE);
    read(3 * STRIP + column, wall > 0 ? 0 : drop, 2 * range.DROP_RANGE * ROW);
  }
}

/** Of the arc that was traced last: the columns that have a footing noted, and how many pixels it goes across. */
let first = 0;
let last = 0;
let reach = 0;
/** The frames until it falls freely, and its height and velocity then. */
let freeFrames = 0;
let freeFeet = 0;
let freeVelocity = 0;

function framesDownTo(height: i32): i32 {
  return freeFrames + max(wholeRoot(freeVelocity * freeVelocity + 2 * (height - freeFeet)) - freeVelocity, 0);
}

function peakOf(feet: i32, velocity: i32, roof: i32): i32 {
  return max(feet - (velocity < 0 ? (velocity * (velocity + 1)) >> 1 : 0), roof + HEIGHT);
}

function fall(velocity: i32, frames: i32): i32 {
  const gaining = min(frames, FASTEST - velocity);
  return gaining * velocity + ((gaining * (gaining + 1)) >> 1) + (frames - gaining) * FASTEST;
}

function wholeRoot(square: i32): i32 {
  return <i32>sqrt<f32>(<f32>max(square, 0));
}

function traceArc(left: i32, start: i32, launch: i32, speed: i32): void {
  const back = left >> TILE_SHIFT;
  let column = (left + PLAYER_WIDTH - 1) >> TILE_SHIFT;
  let feet = start;
  let velocity = launch;
  let roof = max(roofOver(back, feet), roofOver(column, feet));
  const peak = peakOf(feet, velocity, roof);
  const isFlattened = peakOf(feet, velocity, -RISE) < peak;
  freeFrames = isFlattened ? -velocity - wholeRoot(velocity * velocity + 2 * (peak - feet)) : 0;
  freeFeet = isFlattened ? peak : feet;
  freeVelocity = isFlattened ? 0 : velocity;
  for (first = column; ; first--) {
    setFooting(first, floorUnder(first, peak));
    if (first === 0 || (first <= back && isBlocked(first - 1, peak))) break;
  }
  let floor = min(footing(back), footing(column));
  let across = 0;
  let bumps = false;
  let blocked = false;
  for (; column < range.VIEW_COLUMNS - 1; column++) {
    const gap = (column + 1) * TILE - (left + across + PLAYER_WIDTH);
    const frames = (speed === 4 ? gap >> 2 : gap / speed) + 1;
    let next = feet + fall(velocity, frames);
    let nextVelocity = min(velocity + frames, FASTEST);
    if (peakOf(feet, velocity, -RISE) < roof + HEIGHT) {
      const after = frames + velocity + wholeRoot(velocity * velocity - 2 * (feet - HEIGHT - roof));
      if (after >= 0) {
        next = roof + HEIGHT + fall(0, after);
        nextVelocity = min(after, FASTEST);
        bumps = true;
      }
    }
    if (nextVelocity > 0 && next >= min(floor, (range.VIEW_ROWS - 1) * ROW)) {
      const falling = wholeRoot(velocity * velocity + 2 * (floor - feet)) - velocity;
      across += min(max(falling, 0) * speed, gap);
      break;
    }
    next = max(next, roof + HEIGHT);
    if (isBlocked(column + 1, next)) {
      const head = (next - HEIGHT) >> ROW_SHIFT;
      const top = bottomAbove(~solid(column + 1), (solid(column + 1) >> head) & 1 ? head : head + 1);
      const spare = top - peakOf(next, nextVelocity, roof);
      if (spare < 0) {
        across += gap;
        blocked = true;
        break;
      }
      next = top;
      nextVelocity = -wholeRoot(2 * spare);
    }
    feet = next;
    velocity = nextVelocity;
    across += frames * speed;
    const own = roofOver(column + 1, feet);
    roof = max(roofOver(column, feet), own);
    floor = floorUnder(column + 1, peakOf(feet, velocity, own));
    setFooting(column + 1, floor);
  }
  last = column;
  reach = min(across, (range.SPOTS_AHEAD - 1) * range.SPOT_GAP);

  let landing = last;
  while (landing > first && footing(landing) === range.VIEW_ROWS * ROW) landing--;
  read(48, reach, range.SPOTS_AHEAD * range.SPOT_GAP);
  read(49, min(max(start - footing(landing), -RISE), RISE), RISE);
  read(50, i32(bumps), 1);
  read(51, i32(blocked), 1);
}

/** Those from so many pixels ahead of the player to so many. */
function spotsIn(from: i32, to: i32): u64 {
  const low = max(((from + range.SPOT_GAP - 1) >> SPOT_SHIFT) + range.SPOTS_BEHIND, 0);
  const high = min((to >> SPOT_SHIFT) + range.SPOTS_BEHIND, LAST_SPOT);
  return low > high ? 0 : (u64.MAX_VALUE << low) & (u64.MAX_VALUE >> (LAST_SPOT - high));
}

function spotsUnderArc(left: i32, feet: i32): u64 {
  let spots: u64 = 0;
  let highest = first;
  for (let column = first; column <= last; column++) {
    const edge = column * TILE - left;
    if (footing(column) < range.VIEW_ROWS * ROW) spots |= spotsIn(edge - PLAYER_WIDTH + 1, edge + TILE - 1);
    if (footing(column) <= footing(highest)) highest = column;
  }
  read(65, min(max(feet - footing(highest), -RISE), RISE), RISE);
  read(66, min(max(highest * TILE + (TILE - PLAYER_WIDTH) / 2 - left, -TILE), TILE), TILE);
  return spots;
}

/** Returns the spots that they take. */
function readEnemies(level: usize, firstColumn: i32, firstRow: i32, left: i32, feet: i32, frame: i32): u64 {
  let taken: u64 = 0;
  // The nearest either way. Each is a key that sorts by distance, then by height, then by heading.
  let ahead = i32.MAX_VALUE;
  let behind = i32.MAX_VALUE;
  let enemy = load<usize>(<usize>field(level, at.LEVEL_FIRST_ENEMIES) + max(firstColumn, 0) * 4);
  for (; field(enemy, at.ENEMY_LEFT) < (firstColumn + range.VIEW_COLUMNS) * TILE; enemy += at.ENEMY_FIELDS * 4) {
    const span = field(enemy, at.ENEMY_SPAN);
    const phase = phaseOf(enemy, 2 * span, frame);
    const enemyLeft = field(enemy, at.ENEMY_LEFT) + span - abs(span - phase) - firstColumn * TILE;
    const column = (enemyLeft + ENEMY_SIZE / 2) >> TILE_SHIFT;
    if (<u32>column >= <u32>range.VIEW_COLUMNS) continue;
    const heading = span === 0 ? 0 : phase < span ? 1 : -1;
    const offset = enemyLeft - left;
    const ground = 2 * (field(enemy, at.ENEMY_Y) + ENEMY_SIZE) - firstRow * ROW;
    if (ground === footing(min(max(column, first), last))) {
      const frames = framesDownTo(ground - 2 * ENEMY_SIZE);
      const later = offset + heading * frames;
      const from = later - PLAYER_WIDTH + 1 - (heading < 0 ? range.FACE_MARGIN : range.BACK_MARGIN);
      const to = later + ENEMY_SIZE - 1 + (heading > 0 ? range.FACE_MARGIN : range.BACK_MARGIN);
      const room = frames * field(level, at.LEVEL_RUN_SPEED);
      taken |= spotsIn(from <= -room ? -BEYOND : from, to >= room ? BEYOND : to);
    }
    const below = ground - feet + 2 * range.WAY_ABOVE;
    if (<u32>below > <u32>(2 * (range.WAY_ABOVE + range.WAY_BELOW))) continue;
    const key = (abs(offset) << 12) | (below << 2) | (heading + 1);
    if (offset >= 0) ahead = min(ahead, key);
    else behind = min(behind, key);
  }
  const far = nearness(ahead, range.WAY_FAR);
  const near = nearness(behind, range.WAY_NEAR);
  read(58, far, range.WAY_FAR);
  read(59, nearness(ahead, range.WAY_NEAR), range.WAY_NEAR);
  read(60, far > 0 ? 1 - (ahead & 3) : 0, 1);
  read(61, far > 0 ? ((ahead >> 2) & 1023) - 2 * range.WAY_ABOVE : 0, 2 * range.WAY_BELOW);
  read(62, near, range.WAY_NEAR);
  read(63, near > 0 ? (behind & 3) - 1 : 0, 1);
  return taken;
}

function nearness(key: i32, full: i32): i32 {
  return max(full - max((key >> 12) - PLAYER_WIDTH, 0), 0);
}

function readSpots(clear: u64): void {
  for (let spot = 0; spot < STRIP; spot++) {
    read(4 * STRIP + spot, 1 - (<i32>(clear >> (range.SPOTS_BEHIND + 2 * (spot - range.VIEW_BEHIND))) & 1), 1);
  }
  const ahead = clear >> range.SPOTS_BEHIND;
  const run = <i32>ctz(~ahead);
  const wide = ahead & (ahead >> 1) & (ahead >> 2);
  read(67, min(64 - <i32>clz(ahead), range.SPOTS_NEAR), range.SPOTS_NEAR);
  read(68, min(64 - <i32>clz(wide), range.SPOTS_NEAR), range.SPOTS_NEAR);
  read(69, i32(clear << (64 - range.SPOTS_BEHIND) !== 0), 1);
  read(52, <i32>(ahead >> (reach >> SPOT_SHIFT)) & 1, 1);
  read(53, 64 - <i32>clz(ahead), range.SPOTS_AHEAD);
  read(54, min(<i32>popcnt(ahead >> run), STRIP), STRIP);
  read(55, min(run, 2 * STRIP), 2 * STRIP);
  read(56, min(<i32>ctz(ahead), 2 * STRIP), 2 * STRIP);
  read(57, min(<i32>clz(clear << (LAST_SPOT - range.SPOTS_BEHIND)), range.SPOTS_BEHIND), range.SPOTS_BEHIND);
}
