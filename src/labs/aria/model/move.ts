/** One move on the engine, and the points that Aria gets for it. */
import { Engine, type GameState } from '../../../core/platform/engine';
import { sum } from '../../../core/statistics';
import { type AriaLevel, type ZoneKind, zonesAt } from './level';
import { facesEdge, type Status } from './status';

export const RIGHT = 1;
export const LEFT = 2;
export const JUMP = 3;
export const ACTIONS = [RIGHT, LEFT, JUMP] as const;
export type Action = (typeof ACTIONS)[number];

/** `fatal` takes back whatever the move earned above 0. */
export interface Award {
  readonly cause: ZoneKind | 'edge' | 'wall' | 'fatal';
  readonly points: number;
}

/** A tile's worth of running. A move goes on until she has landed. */
const MOVE_FRAMES = 8;

const PAID_ACTION: Record<ZoneKind, Action | null> = { positive: RIGHT, negative: LEFT, neutral: null };

/** She runs the way that she faces, also in a jump and against a wall. Each frame's x and y are added to `path`. */
export function makeMove(from: GameState, jump: boolean, facesLeft: boolean, path: number[]) {
  const run = { moveLeft: facesLeft, moveRight: !facesLeft, jump: false };
  let game = from;
  let hitWall = false;
  do {
    game = Engine.step(game, jump && game === from ? { ...run, jump } : run);
    hitWall ||= game.player.velocity.x === 0;
    path.push(game.player.position.x, game.player.position.y);
  } while (!game.over && (game.frame - from.frame < MOVE_FRAMES || !game.player.onGround));
  return { game, hitWall };
}

/** Checkpoints are read where the move began, and an enemy ahead silences them. */
export function awardsOf(level: AriaLevel, status: Status, action: Action, hitWall: boolean, fatal: boolean): Award[] {
  const zones = status.enemy ? [] : zonesAt(level, status.x, status.y);
  const awards: Award[] = zones.map(({ kind }) => ({ cause: kind, points: PAID_ACTION[kind] === action ? 10 : -10 }));
  if (action === JUMP && facesEdge(status)) awards.push({ cause: 'edge', points: 5 });
  if (hitWall) awards.push({ cause: 'wall', points: -5 });
  if (fatal) awards.push({ cause: 'fatal', points: Math.min(0, 0 - pointsOf(awards)) });
  return awards;
}

export function pointsOf(awards: readonly Award[]): number {
  return sum(awards.map(({ points }) => points));
}
