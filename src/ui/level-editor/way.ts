/** The solver's answer, as something to draw and to say. */
import { Engine } from '../../core/platform/engine';
import type { Level } from '../../core/platform/level';
import { SOLVER_BUDGET, solve } from '../../core/platform/solver';
import type { Track } from '../../render/figures/track';
import { FRAMES_PER_SECOND } from '../../store/playhead';
import type { Finding } from './kind';
import type { Answer } from './worker-answer';

export type Way =
  { readonly solvable: true; readonly frames: number; readonly track: Track } | { readonly solvable: false | null };

const SOLVER_COLOUR = '#38b6f0';

export function findWay(level: Level): Way {
  const solution = solve(level);
  if (!solution.solvable) return solution;
  // It touches no enemy, so the way is the same without them.
  let game = Engine.start({ ...level, enemies: [] });
  const path = [game.player.position.x, game.player.position.y];
  for (const actions of solution.actions) {
    game = Engine.step(game, actions);
    path.push(game.player.position.x, game.player.position.y);
  }
  return { solvable: true, frames: solution.frames, track: { path: Float32Array.from(path), ending: game.over } };
}

export function secondsOf(frames: number): string {
  return `${(frames / FRAMES_PER_SECOND).toFixed(1)}\u00a0s`;
}

/** Undefined while the solver works, and null if it could not tell. */
export function solvableBy(answer: Answer<Way>): boolean | null | undefined {
  return answer ? ('value' in answer ? answer.value.solvable : null) : undefined;
}

export function wayFinding(answer: Answer<Way>, maxFrames: number): Finding {
  const said = (text: string): Finding => ({ who: 'The solver', text, colour: SOLVER_COLOUR, isDotted: true });
  const budget = `${SOLVER_BUDGET / 1e6} million steps`;
  if (!answer) return said(`is looking for a way, for at most ${budget}…`);
  if ('failure' in answer) return said(`stopped. ${answer.failure}`);
  const way = answer.value;
  if (way.solvable) return { ...said(`found a way, which takes ${secondsOf(way.frames)}.`), track: way.track };
  if (way.solvable === null) return said(`gave up after ${budget}. There may or may not be a way.`);
  return said(`proved that no way reaches the goal within the time limit of ${secondsOf(maxFrames)}.`);
}
