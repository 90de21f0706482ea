/** Why a level cannot be finished: the furthest footing, and what stands there. */
import { GRAVITY, PLAYER_HEIGHT, PLAYER_WIDTH, TILE } from './constants';
import { Engine } from './engine';
import type { Cell, Level } from './level';
import { lastTile, type Player } from './player';
import { movesOf, Poses } from './poses';
import { SOLVER_BUDGET, solve } from './solver';
import { canStandOn, isSolid, tileOf, type World } from './world';

/** What lies between a footing and the next, in tiles. */
export interface Terrain {
  /** Columns with nothing to land on within a jump's height. */
  readonly gap: number;
  /** How far the ground beyond the gap lies above the footing. Negative is below. */
  readonly rise: number;
  /** Whether that ground stands in the way at the player's own height. */
  readonly isWall: boolean;
  /** The free rows under a ceiling that cuts the jump short. */
  readonly ceiling: number | null;
}

/** `footing` is the tile stood on that is furthest towards the goal. `way` is 1 for a goal on the right, or else -1. */
export type Obstacle =
  | ({ readonly cause: 'terrain'; readonly footing: Cell; readonly way: number } & Terrain)
  /** `goal`: the footing is in the goal's columns or past them, so the goal is too high or shut in. */
  | { readonly cause: 'enemies' | 'time' | 'goal'; readonly footing: Cell; readonly way: number }
  /** The player never stands on anything. */
  | { readonly cause: 'start'; readonly footing: null };

/** For a level that `solve` has proved impossible. It makes at most four more searches, each within `budget` steps. */
export function findObstacle(level: Level, budget: number = SOLVER_BUDGET): Obstacle {
  const { world } = level;
  const way = world.goal.x + world.goal.width <= level.start.x ? -1 : 1;
  const stoppedBy = (cause: 'enemies' | 'time' | 'goal', footing: Cell | null): Obstacle =>
    footing ? { cause, footing, way } : { cause: 'start', footing };
  /** Null unless it is proved that enemies keep the player from `goal`. */
  const enemiesBefore = (goal: World['goal']): Obstacle | null => {
    const met = new Furthest(world, way);
    const { solvable } = solve({ ...level, world: { ...world, goal } }, budget, (player) => met.add(player));
    return solvable === false ? stoppedBy('enemies', met.footing) : null;
  };

  const { ever, inTime, goalFrame, isWhole } = flood(level, way, budget);
  if (goalFrame !== null || !isWhole) {
    const isLate =
      goalFrame === null ? solve({ ...level, enemies: [] }, budget).solvable === false : goalFrame > world.maxFrames;
    // Enemies may only hold the player up.
    const withMoreTime = { ...level, world: { ...world, maxFrames: 2 * world.maxFrames } };
    if (isLate) return stoppedBy('time', inTime);
    const stopped = enemiesBefore(world.goal) ?? stoppedBy('enemies', inTime);
    return solve(withMoreTime, budget >> 3).solvable ? stoppedBy('time', stopped.footing) : stopped;
  }

  if (!ever) return stoppedBy('goal', null);
  if (level.enemies.length > 0 && ever === inTime) {
    const earlier = enemiesBefore({ x: ever.column * TILE, y: ever.row * TILE - 1, width: TILE, height: 1 });
    if (earlier) return earlier;
  }
  const goalColumn = way > 0 ? tileOf(world.goal.x) : lastTile(world.goal.x, world.goal.width);
  if (way * ever.column >= way * goalColumn) return stoppedBy('goal', ever);
  return { cause: 'terrain', footing: ever, way, ...terrainAfter(world, ever, way, goalColumn) };
}

/** Keeps the furthest tile that a player has stood on, and of those in one column the highest. */
class Furthest {
  footing: Cell | null = null;
  private readonly world: World;
  private readonly way: number;

  constructor(world: World, way: number) {
    this.world = world;
    this.way = way;
  }

  add({ position: { x, y }, onGround }: Player): void {
    if (!onGround) return;
    const row = tileOf(y + PLAYER_HEIGHT);
    for (const column of [tileOf(x), lastTile(x, PLAYER_WIDTH)]) {
      if (!canStandOn(this.world, column, row)) continue;
      const gain = this.footing ? this.way * (column - this.footing.column) || this.footing.row - row : 1;
      if (gain > 0) this.footing = { column, row };
    }
  }
}

/** Breadth first, with no enemies and no time limit, until it reaches the goal, every pose, or `budget` steps. */
function flood(level: Level, way: number, budget: number) {
  const world = { ...level.world, maxFrames: Infinity };
  const poses = new Poses();
  const { players } = poses;
  const furthest = new Furthest(world, way);
  let inTime: Cell | null = null;
  const ended = (goalFrame: number | null, isWhole: boolean) => ({
    ever: furthest.footing,
    inTime,
    goalFrame,
    isWhole,
  });

  poses.numberOf(Engine.start(level).player);
  for (let pose = 0, steps = 0, frame = 0, nextFrameAt = 1; pose < players.length; pose++) {
    if (pose === nextFrameAt) [frame, nextFrameAt] = [frame + 1, players.length];
    const state = { world, player: players[pose], enemies: [], frame, over: null };
    furthest.add(state.player);
    if (frame <= level.world.maxFrames) inTime = furthest.footing;
    for (const move of movesOf(state.player)) {
      if (++steps > budget) return ended(null, false);
      const { over, player } = Engine.step(state, move);
      if (over === 'goal') return ended(frame + 1, false);
      if (!over) poses.numberOf(player);
    }
  }
  return ended(null, true);
}

function terrainAfter(world: World, footing: Cell, way: number, goalColumn: number): Terrain {
  const { row } = footing;
  const { jumpSpeed } = world;
  const jump = (jumpSpeed * (jumpSpeed / GRAVITY - 1)) / 2;
  /** The rows above the feet, up to `most`, that are all solid or all free. */
  const rowsUp = (column: number, solid: boolean, most: number): number => {
    let count = 0;
    while (count < most && isSolid(world, column, row - 1 - count) === solid) count++;
    return count;
  };
  const jumpRows = Math.ceil((jump + PLAYER_HEIGHT) / TILE);
  const highest = row - Math.min(Math.floor(jump / TILE), rowsUp(footing.column, false, jumpRows));
  let free = jumpRows;

  for (let gap = 0, column = footing.column + way; ; gap++, column += way) {
    free = Math.min(free, rowsUp(column - way, false, jumpRows));
    const ceiling = free < jumpRows ? free : null;
    const wall = rowsUp(column, true, row);
    if (wall > 0) {
      // However high it is, a ceiling that meets the wall closes the way over it.
      const room = rowsUp(column - way, false, wall + 1);
      return { gap, rise: wall, isWall: true, ceiling: gap === 0 ? (room <= wall ? room : null) : ceiling };
    }
    for (let ground = highest; gap > 0 && ground < world.height; ground++) {
      const isLedge = canStandOn(world, column, ground) && !isSolid(world, column, ground - 1);
      if (isLedge) return { gap, rise: row - ground, isWall: false, ceiling };
    }
    if (column === goalColumn) return { gap, rise: 0, isWall: false, ceiling };
  }
}
