/**
 * The sensor set `footing`: the lie of the land in the columns nearby, and which spots under the arc of a jump are clear to
 * come down on. A hole and an enemy both spoil a spot, so what is learned of the one carries over to the other.
 */
import { clamp } from '../../../../core/maths';
import { ENEMY_SIZE, MAX_FALL_SPEED, PLAYER_HEIGHT, PLAYER_WIDTH, TILE } from '../../../../core/platform/constants';
import type { Enemy } from '../../../../core/platform/enemy';
import type { GameState } from '../../../../core/platform/engine';
import { lastTile, type Player } from '../../../../core/platform/player';
import { canStandOn, isSolid, tileOf } from '../../../../core/platform/world';
import { type Arc, traceArc } from './arc';
import * as range from './ranges';
import { bottomAbove, floorUnder, isBlocked, type View, viewFrom } from './view';

const { STRIP_LENGTH, SPOT_GAP, SPOTS_AHEAD, SPOTS_BEHIND, VIEW_BEHIND } = range;
const RISE = range.RISE_RANGE * TILE;

/** Each has a sensor for each of `STRIP_LENGTH` columns, but the last for spots, in steps of two. */
export const STRIP_NAMES = ['Ceiling', 'Ledge', 'Wall', 'Drop', 'Risk'] as const;

export const FOOTING_NAMES: readonly string[] = [
  ...STRIP_NAMES.flatMap((name) =>
    Array.from({ length: STRIP_LENGTH }, (_, at) => `${name} ${at > VIEW_BEHIND ? '+' : ''}${at - VIEW_BEHIND}`),
  ),
  ...`On the ground,Vertical speed,Last step,Stalled,Gone back,Across the tile,Wall near,Over an edge,Arc length,Arc rise,
Arc hits ceiling,Arc hits wall,Arc ends clear,Furthest clear,Clear beyond,Clear run,Next clear,Last clear,Enemy ahead,
Enemy close,Enemy facing,Enemy height,Enemy behind,Enemy chasing,Landing soon,Highest rise,Highest ahead,
Clear ahead,Room ahead,Clear behind`.split(/,\n?/),
];

/** What the readings are taken from. */
export interface Survey {
  readonly view: View;
  readonly arc: Arc;
  readonly enemies: readonly Enemy[];
  /** The frames that it would take to come straight down. */
  readonly falling: number;
  /** For each spot, from the furthest behind: the height of its surface if it is clear, and otherwise null. */
  readonly spots: readonly (number | null)[];
}

export function survey({ world, player, enemies: all }: GameState): Survey {
  const view = viewFrom(world, player.position);
  const arc = traceArc(view, player, world);
  const columnOf = ({ position }: Enemy): number => tileOf(position.x + ENEMY_SIZE / 2);
  const enemies = all.filter(
    (enemy) => columnOf(enemy) >= view.firstColumn && columnOf(enemy) < view.firstColumn + range.VIEW_COLUMNS,
  );
  const { footings, first, reach } = arc;
  const taken = enemies
    .filter(
      (enemy) => enemy.position.y + ENEMY_SIZE === footings[clamp(columnOf(enemy) - first, 0, footings.length - 1)],
    )
    .map((enemy) => takenBy(enemy, player.position.x, arc, world.runSpeed));
  const surfaceAt = (x: number): number =>
    Math.min(...[tileOf(x), lastTile(x, PLAYER_WIDTH)].map((column) => footings[column - first] ?? view.bottom));
  const falling = arc.framesDownTo(surfaceAt(player.position.x));
  const spots = Array.from({ length: SPOTS_BEHIND + SPOTS_AHEAD }, (_, spot) => {
    const offset = (spot - SPOTS_BEHIND) * SPOT_GAP;
    const x = player.position.x + offset;
    if (offset > reach || offset < -world.runSpeed * falling || surfaceAt(x) === view.bottom) return null;
    return taken.some(([from, to]) => from <= offset && offset <= to) ? null : surfaceAt(x);
  });
  return { view, arc, enemies, falling, spots };
}

/** `stalled` counts the frames since the player last got further than before. */
export function feel(game: GameState, stalled: number): number[] {
  const { view, arc, enemies, falling, spots } = survey(game);
  const { player } = game;
  const { x, y } = player.position;
  const feet = y + PLAYER_HEIGHT;
  const front = lastTile(x, PLAYER_WIDTH);
  const columns = Array.from({ length: STRIP_LENGTH }, (_, at) => readColumn(view, view.firstColumn + at, feet));
  const clear = spots.map((spot) => spot !== null);
  const landing = arc.footings.findLast((height) => height < view.bottom) ?? view.bottom;
  const highest = Math.min(...arc.footings);
  const overHighest = (arc.first + arc.footings.lastIndexOf(highest)) * TILE + (TILE - PLAYER_WIDTH) / 2;
  const ahead = clear.slice(SPOTS_BEHIND);
  const overhangs = player.onGround && !canStandOn(view.grid, front, tileOf(feet));
  return [
    ...columns[0].flatMap((_, strip) => columns.map((column) => column[strip])),
    ...columns.map((_, at) => Number(!clear[SPOTS_BEHIND + 2 * (at - VIEW_BEHIND)])),
    Number(player.onGround),
    Math.max(player.velocity.y / MAX_FALL_SPEED, -1),
    Math.sign(player.velocity.x),
    share(stalled, range.STALL_RANGE),
    share(player.maxX - x, range.RETREAT_RANGE * TILE),
    ((x + PLAYER_WIDTH / 2) % TILE) / TILE,
    isBlocked(view, front + 1, feet) ? (x + PLAYER_WIDTH - front * TILE) / TILE : 0,
    overhangs ? (x + PLAYER_WIDTH - front * TILE) / PLAYER_WIDTH : 0,
    arc.reach / (SPOTS_AHEAD * SPOT_GAP),
    clamp((feet - landing) / RISE, -1, 1),
    Number(arc.bumps),
    Number(arc.blocked),
    ...readSpots(clear, arc.reach),
    ...readEnemies(enemies, player),
    share(range.LANDING_RANGE - falling, range.LANDING_RANGE),
    clamp((feet - highest) / RISE, -1, 1),
    clamp((overHighest - x) / TILE, -1, 1),
    share(ahead.lastIndexOf(true) + 1, range.SPOTS_NEAR),
    share(ahead.findLastIndex((isClear, at) => isClear && ahead[at + 1] && ahead[at + 2]) + 1, range.SPOTS_NEAR),
    Number(clear.slice(0, SPOTS_BEHIND).includes(true)),
  ];
}

function share(amount: number, full: number): number {
  return clamp(amount, 0, full) / full;
}

/**
 * The least and greatest offset from `x` that an enemy spoils, with all that lies beyond it if there is no time to get past.
 * It is taken to walk straight on until the player is down at its head. Where it will turn is not known.
 */
function takenBy({ position, direction, velocity }: Enemy, x: number, arc: Arc, runSpeed: number): [number, number] {
  const frames = arc.framesDownTo(position.y);
  const later = position.x + velocity.x * frames - x;
  const margin = (side: number): number => (direction === side ? range.FACE_MARGIN : range.BACK_MARGIN);
  const from = later - PLAYER_WIDTH + 1 - margin(-1);
  const to = later + ENEMY_SIZE - 1 + margin(1);
  return [from <= -runSpeed * frames ? -Infinity : from, to >= runSpeed * frames ? Infinity : to];
}

/** How near a ceiling is, and a ledge above; how high a wall is; and how deep the drop is, which is 1 only for a hole. */
function readColumn(view: View, column: number, feet: number): number[] {
  const under = view.firstRow + range.VIEW_ABOVE;
  const solid = (row: number): boolean => isSolid(view.grid, column, row);
  const ceiling = bottomAbove(view, under - 1, solid);
  const ledge = bottomAbove(view, under, (row) => canStandOn(view.grid, column, row) && !solid(row - 1)) - TILE;
  const wall = feet - bottomAbove(view, under, (row) => !solid(row));
  const floor = floorUnder(view, column, feet);
  const drop = floor === view.bottom ? 1 : share(floor - feet, range.DROP_RANGE * TILE) / 2;
  return [
    share(RISE - (feet - PLAYER_HEIGHT - ceiling), RISE),
    share(RISE + TILE - (feet - ledge), RISE + TILE),
    share(wall, RISE),
    wall > 0 ? 0 : drop,
  ];
}

function readSpots(clear: readonly boolean[], reach: number): number[] {
  const ahead = clear.slice(SPOTS_BEHIND);
  const until = (spots: readonly boolean[], wanted: boolean): number => [...spots, wanted].indexOf(wanted);
  const run = until(ahead, false);
  return [
    Number(ahead[Math.floor(reach / SPOT_GAP)]),
    (ahead.lastIndexOf(true) + 1) / SPOTS_AHEAD,
    share(ahead.slice(run).filter(Boolean).length, STRIP_LENGTH),
    share(run, 2 * STRIP_LENGTH),
    share(until(ahead, true), 2 * STRIP_LENGTH),
    share(until(clear.slice(0, SPOTS_BEHIND + 1).reverse(), true), SPOTS_BEHIND),
  ];
}

/** The nearest ahead and behind, of those at about the player's height. */
function readEnemies(enemies: readonly Enemy[], { position: { x, y } }: Player): number[] {
  const inTheWay = enemies
    .map(({ position, direction }) => ({
      offset: position.x - x,
      below: position.y + ENEMY_SIZE - (y + PLAYER_HEIGHT),
      direction,
    }))
    .filter(({ below }) => below >= -range.WAY_ABOVE && below <= range.WAY_BELOW)
    .sort((a, b) => Math.abs(a.offset) - Math.abs(b.offset) || a.below - b.below || a.direction - b.direction);
  const nearness = (enemy: { offset: number } | undefined, full: number): number =>
    enemy ? share(full + PLAYER_WIDTH - Math.abs(enemy.offset), full) : 0;
  const ahead = inTheWay.find((enemy) => enemy.offset >= 0 && nearness(enemy, range.WAY_FAR) > 0);
  const behind = inTheWay.find((enemy) => enemy.offset < 0 && nearness(enemy, range.WAY_NEAR) > 0);
  return [
    nearness(ahead, range.WAY_FAR),
    nearness(ahead, range.WAY_NEAR),
    0 - (ahead?.direction ?? 0),
    (ahead?.below ?? 0) / range.WAY_BELOW,
    nearness(behind, range.WAY_NEAR),
    behind?.direction ?? 0,
  ];
}
