/** One attempt at a level, move by move. */
import { type Ending, Engine } from '../../../core/platform/engine';
import type { Rng } from '../../../core/rng';
import { type Choice, copyMemory, type Experience, LEARNERS, type LearnerName, type Memory } from './learners';
import { type AriaLevel, playable } from './level';
import { awardsOf, JUMP, LEFT, makeMove } from './move';
import { codeOf, senseStatus } from './status';

export interface Move extends Choice, Experience {
  /** The frames on which it began and ended. */
  readonly from: number;
  readonly to: number;
  /** A move that the timer cuts short teaches nothing: a jump into a pit would look like a success. */
  readonly counts: boolean;
}

export interface Attempt {
  readonly moves: readonly Move[];
  /** The x and y of her top left corner, for each frame from 0. */
  readonly path: readonly number[];
  readonly ending: Ending;
  readonly frames: number;
  /** What she knows afterwards. */
  readonly memory: Memory;
}

export function playAttempt(level: AriaLevel, learner: LearnerName, before: Memory, rng: Rng): Attempt {
  const { choose, learn } = LEARNERS[learner];
  const memory = copyMemory(before);
  let game = Engine.start(playable(level));
  const path = [game.player.position.x, game.player.position.y];
  // A start in mid-air is a drop, not a move.
  while (!game.over && !game.player.onGround) {
    game = Engine.step(game, { moveLeft: false, moveRight: false, jump: false });
    path.push(game.player.position.x, game.player.position.y);
  }
  const moves: Move[] = [];
  let sensed = senseStatus(game, false);
  while (!game.over) {
    const status = codeOf(sensed);
    const { action, reason, failed } = choose(memory, status, rng);
    const facesLeft = action === JUMP ? sensed.facesLeft : action === LEFT;
    const from = game.frame;
    const made = makeMove(game, action === JUMP, facesLeft, path);
    game = made.game;
    const fatal = !game.player.alive;
    const awards = learner === 'aria' ? awardsOf(level, sensed, action, made.hitWall, fatal) : [];
    const reward = fatal ? -1 : Number(game.over === 'goal');
    sensed = senseStatus(game, facesLeft);
    const next = reward === 0 ? codeOf(sensed) : null;
    const counts = game.over !== 'timeout';
    const move = { status, action, reason, failed, awards, reward, next, from, to: game.frame, counts };
    if (counts) learn(memory, move);
    moves.push(move);
  }
  return { moves, path, ending: game.over, frames: game.frame, memory };
}

/** What was known after the first `count` moves of an attempt that began with `before`. */
export function memoryAfter(learner: LearnerName, before: Memory, { moves }: Attempt, count: number): Memory {
  const memory = copyMemory(before);
  for (const move of moves.slice(0, count)) if (move.counts) LEARNERS[learner].learn(memory, move);
  return memory;
}
