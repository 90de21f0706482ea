/** What the solver's worker does. It holds nothing that draws. */
import { Engine } from '../../core/platform/engine';
import type { Level } from '../../core/platform/level';
import { findObstacle, type Obstacle } from '../../core/platform/obstacle';
import { solve } from '../../core/platform/solver';
import type { Track } from '../../render/figures/track';

export type Way =
  | { readonly solvable: true; readonly frames: number; readonly track: Track }
  | { readonly solvable: false; readonly obstacle: Obstacle }
  | { readonly solvable: null };

export function findWay(level: Level): Way {
  const solution = solve(level);
  if (solution.solvable === false) return { solvable: false, obstacle: findObstacle(level) };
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
