/** The solver's answer, as something to draw and to say. */
import { TILE } from '../../core/platform/constants';
import type { Obstacle } from '../../core/platform/obstacle';
import { SOLVER_BUDGET } from '../../core/platform/solver';
import { describeObstacle } from '../../core/platform/verdict-words';
import { decimal } from '../../core/words';
import { FRAMES_PER_SECOND } from '../../store/playhead';
import type { Way } from './find-way';
import type { Finding } from './kind';
import { drawObstacle } from './obstacle-mark';
import type { Answer } from './worker-answer';

const SOLVER_COLOUR = '#38b6f0';

export function secondsOf(frames: number): string {
  return `${decimal(frames / FRAMES_PER_SECOND, 1)}\u00a0s`;
}

/** Undefined while the solver works, and null if it could not tell. */
export function solvableBy(answer: Answer<Way>): boolean | null | undefined {
  return answer ? ('value' in answer ? answer.value.solvable : null) : undefined;
}

export function obstacleIn(answer: Answer<Way>): Obstacle | null {
  return answer && 'value' in answer && answer.value.solvable === false ? answer.value.obstacle : null;
}

export function wayFinding(answer: Answer<Way>, maxFrames: number): Finding {
  const said = (text: string): Finding => ({ who: 'The solver', text, colour: SOLVER_COLOUR, isDotted: true });
  const budget = `${SOLVER_BUDGET / 1e6} million steps`;
  if (!answer) return said(`is looking for a way, for at most ${budget}…`);
  if ('failure' in answer) return said(`stopped. ${answer.failure}`);
  const way = answer.value;
  if (way.solvable) return { ...said(`found a way, which takes ${secondsOf(way.frames)}.`), track: way.track };
  if (way.solvable === null) return said(`gave up after ${budget}. There may or may not be a way.`);
  const { obstacle } = way;
  const proof = said(`proved that there is no way. ${describeObstacle(obstacle, { maxFrames })}`);
  if (!obstacle.footing) return proof;
  const at = { x: (obstacle.footing.column + 0.5) * TILE, y: obstacle.footing.row * TILE };
  return { ...proof, at, draw: (shot) => drawObstacle(shot, obstacle, SOLVER_COLOUR) };
}
