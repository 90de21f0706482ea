/**
 * Finds out whether a level can be finished, by trying moves on the real engine. Enemies depend on the frame alone, so
 * a state of the game is a pose of the player and a frame.
 */
import { InputError } from '../input-error';
import { ENEMY_SIZE, ENEMY_SPEED, PLAYER_HEIGHT, PLAYER_WIDTH, TILE } from './constants';
import { type Enemy, moveEnemy } from './enemy';
import { Engine } from './engine';
import type { Level } from './level';
import type { Actions, Player } from './player';
import { AIR_MOVES, movesOf, Poses } from './poses';
import { tileOf } from './world';

/** `false` is a proof that no way exists within the time limit. `null` means that the budget ran out first. */
export type Solution =
  | { readonly solvable: true; readonly actions: readonly Actions[]; readonly frames: number }
  | { readonly solvable: false }
  | { readonly solvable: null };

/** In engine steps. */
export const SOLVER_BUDGET = 8_000_000;
/** A step adds at most one state, and a `Set` holds no more than this many. */
const MAX_STATES = 0x1000000;
export const MAX_BUDGET = 16_000_000;
/** Steps for each column that go to heading straight for the goal, before the whole level is mapped. */
const DASH_STEPS = 2000;

// These only order the search, in frames. Coming back to a pose is worth more once the enemies have moved on.
const FRESH_AFTER = 16;
const RETURN_COST = 60;
const STALE_COST = 1_000_000;

type Visit = (player: Player) => void;

/** The way found is not always the quickest. `visit` gets the players that the search reaches alive and in time. */
export function solve(level: Level, budget: number = SOLVER_BUDGET, visit?: Visit): Solution {
  if (!(budget >= 0 && budget <= MAX_BUDGET)) {
    throw new InputError(`The solver's budget must be from 0 to ${MAX_BUDGET} steps, not ${budget}.`);
  }
  const poses = new Poses();
  const dashSteps = Math.min(DASH_STEPS * level.world.width, Math.floor(budget / 4));
  const first = search(level, poses, dashSteps, (pose) => straightFrames(level, poses.players[pose]), visit);
  if (first.solvable !== null) return first;
  const map = mapWithoutEnemies(level, poses, budget - dashSteps);
  if (!map) return { solvable: null };
  return search(level, poses, budget - dashSteps - map.steps, (pose) => map.frames[pose], visit);
}

/** Only the first part of `solve`, which finds most ways and costs little when there is none. */
export function dash(level: Level, budget: number, visit?: Visit): Solution {
  const poses = new Poses();
  return search(level, poses, budget, (pose) => straightFrames(level, poses.players[pose]), visit);
}

/** Never more than the frames that it takes to reach the goal. */
function straightFrames({ world: { goal, runSpeed } }: Level, { position: { x, y } }: Player): number {
  const across = Math.max(goal.x - PLAYER_WIDTH - x, x - goal.x - goal.width, 0);
  const down = Math.max(goal.y - PLAYER_HEIGHT - y, y - goal.y - goal.height, 0);
  return Math.floor(Math.max(across / runSpeed, down / TILE));
}

/** The fewest frames from each pose to the goal, had the level no enemies. Null if that takes more than `budget`. */
function mapWithoutEnemies(level: Level, poses: Poses, budget: number): { frames: Float64Array; steps: number } | null {
  const { world } = level;
  const { players } = poses;
  // For each pose, a linked list of the moves that lead to it.
  const lastMove: number[] = players.map(() => -1);
  const moveBefore: number[] = [];
  const moveFrom: number[] = [];
  const queue: number[] = [];
  let steps = 0;
  for (let pose = 0; pose < players.length; pose++) {
    const state = { world, player: players[pose], enemies: [], frame: 0, over: null };
    for (const move of movesOf(state.player)) {
      if (++steps > budget) return null;
      const { over, player } = Engine.step(state, move);
      if (over === 'goal') queue.push(pose);
      if (over) continue;
      const to = poses.numberOf(player);
      moveBefore.push(lastMove[to] ?? -1);
      lastMove[to] = moveFrom.push(pose) - 1;
    }
  }
  const frames = new Float64Array(players.length).fill(Infinity);
  for (const pose of queue) frames[pose] = 1;
  for (const pose of queue) {
    for (let move = lastMove[pose]; move >= 0; move = moveBefore[move]) {
      if (frames[moveFrom[move]] < Infinity) continue;
      frames[moveFrom[move]] = frames[pose] + 1;
      queue.push(moveFrom[move]);
    }
  }
  return { frames, steps };
}

/** Best first. It drops only states that it has seen, or that `leastFrames` shows to be too late, so it can prove. */
function search(
  level: Level,
  poses: Poses,
  budget: number,
  leastFrames: (pose: number) => number,
  visit?: Visit,
): Solution {
  const { world } = level;
  const enemiesNear = timetable(level);
  const states = { pose: [] as number[], frame: [] as number[], parent: [] as number[], move: [] as Actions[] };
  const seen = new Set<number>();
  const visits: number[] = [];
  const lastVisit: number[] = [];
  const heap: number[] = [];

  const add = (player: Player, frame: number, parent: number, move: Actions): void => {
    const pose = poses.numberOf(player);
    const ahead = leastFrames(pose);
    const key = pose * world.maxFrames + frame;
    if (frame + ahead > world.maxFrames || seen.has(key)) return;
    seen.add(key);
    while (visits.length <= pose) lastVisit[visits.push(0) - 1] = -FRESH_AFTER;
    const isFresh = frame >= lastVisit[pose] + FRESH_AFTER;
    if (isFresh) lastVisit[pose] = frame;
    const priority = ahead + (isFresh ? RETURN_COST * visits[pose]++ : STALE_COST);
    // Among equals, the newest state comes first.
    push(heap, (priority + 1) * MAX_STATES - states.pose.push(pose));
    states.frame.push(frame);
    states.parent.push(parent);
    states.move.push(move);
  };

  add(Engine.start(level).player, 0, -1, AIR_MOVES[0]);
  for (let steps = 0; heap.length > 0; ) {
    const index = MAX_STATES - 1 - (pop(heap) % MAX_STATES);
    const player = poses.players[states.pose[index]];
    const frame = states.frame[index];
    visit?.(player);
    const state = { world, player, enemies: enemiesNear(player, frame), frame, over: null };
    for (const move of movesOf(player)) {
      if (++steps > budget) return { solvable: null };
      const next = Engine.step(state, move);
      if (!next.over) add(next.player, next.frame, index, move);
      if (next.over !== 'goal') continue;
      const actions = [move];
      for (let at = index; at > 0; at = states.parent[at]) actions.push(states.move[at]);
      return { solvable: true, actions: actions.reverse(), frames: next.frame };
    }
  }
  return { solvable: false };
}

/** Gives the enemies, as they are on a frame, that a player could touch on the next. */
function timetable({ world, enemies }: Level): (player: Player, frame: number) => Enemy[] {
  const reach = Math.max(PLAYER_WIDTH, ENEMY_SIZE) + world.runSpeed + ENEMY_SPEED;
  const tripsByColumn = Array.from({ length: world.width }, (): Enemy[][] => []);
  for (const enemy of enemies) {
    const trip = [enemy];
    const last = Math.min(tileOf(enemy.patrolRight + reach), world.width - 1);
    for (let column = Math.max(tileOf(enemy.patrolLeft - reach), 0); column <= last; column++) {
      tripsByColumn[column].push(trip);
    }
  }
  return ({ position: { x } }, frame) => {
    const near: Enemy[] = [];
    for (const trip of tripsByColumn[tileOf(x)]) {
      const phase = frame % ((2 * (trip[0].patrolRight - trip[0].patrolLeft)) / ENEMY_SPEED || 1);
      while (trip.length <= phase) trip.push(moveEnemy(trip[trip.length - 1]));
      if (Math.abs(trip[phase].position.x - x) < reach) near.push(trip[phase]);
    }
    return near;
  };
}

// A binary heap with the least number on top.
function push(heap: number[], value: number): void {
  let at = heap.length;
  for (; at > 0 && heap[(at - 1) >> 1] > value; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
  heap[at] = value;
}

function pop(heap: number[]): number {
  const least = heap[0];
  const value = heap.pop() as number;
  let at = 0;
  for (let child = 1; child < heap.length; child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
    if (heap[child] >= value) break;
    heap[at] = heap[child];
    at = child;
  }
  if (heap.length > 0) heap[at] = value;
  return least;
}
