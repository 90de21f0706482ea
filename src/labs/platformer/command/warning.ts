/** What the command says of a level that cannot be finished. */
import { findObstacle } from '../../../core/platform/obstacle';
import { findRemedy } from '../../../core/platform/remedy';
import { solve } from '../../../core/platform/solver';
import { changedSpeeds, describeObstacle, describeRemedy, type SpeedNamer } from '../../../core/platform/verdict-words';
import { type LevelSettings, layoutOf, levelFrom } from '../model/levels/levels';

export const speedFlags: SpeedNamer = (speeds, from) =>
  changedSpeeds(speeds, from)
    .map((key) => `--set ${key}=${speeds[key]}`)
    .join(' ');

export function* levelWarnings(settings: LevelSettings): Generator<string> {
  const level = levelFrom(layoutOf(settings), settings);
  if (solve(level).solvable !== false) return;
  const obstacle = findObstacle(level);
  yield `warning: This level cannot be finished. ${describeObstacle(obstacle, level.world)}`;
  yield `note: ${describeRemedy(findRemedy(level, obstacle), settings, speedFlags)}`;
}
