/** Speeds at which a level that is impossible can be finished. */
import { atSpeeds, type Level } from './level';
import type { Obstacle } from './obstacle';
import { dash, SOLVER_BUDGET, solve } from './solver';
import { type Speeds, TOP_SPEEDS } from './world';

/** `speeds` are ones at which the solver has found a way. Without them, `isProved` says that the top speeds have none. */
export type Remedy = { readonly speeds: Speeds } | { readonly speeds: null; readonly isProved: boolean };

/** The share of the budget that each pair below the top speeds gets. */
const SHARE = 1 / 24;

/**
 * The least raise of `runSpeed` and `jumpSpeed` at which a short search finds a way. It takes at most `budget` steps at the
 * top speeds, and as many again for the 24 pairs between them and the usual ones.
 */
export function findRemedy(level: Level, obstacle: Obstacle, budget: number = SOLVER_BUDGET): Remedy {
  const atTop = solve(atSpeeds(level, TOP_SPEEDS), budget).solvable;
  if (atTop === false) return { speeds: null, isProved: true };
  const needsHeight = obstacle.cause === 'goal' || (obstacle.cause === 'terrain' && obstacle.gap <= obstacle.rise);
  const speeds = raisesOf(level.world, needsHeight).find(
    (each) => dash(atSpeeds(level, each), SHARE * budget).solvable,
  );
  if (speeds) return { speeds };
  return atTop ? { speeds: TOP_SPEEDS } : { speeds: null, isProved: false };
}

/** The least in all first. Among equals, a raise of one speed comes before that of both, and the likelier one first. */
function raisesOf(from: Speeds, needsHeight: boolean): Speeds[] {
  const raises: { run: number; jump: number }[] = [];
  for (let run = 0; from.runSpeed + run <= TOP_SPEEDS.runSpeed; run++) {
    for (let jump = 0; from.jumpSpeed + jump <= TOP_SPEEDS.jumpSpeed; jump++) raises.push({ run, jump });
  }
  return raises
    .slice(1)
    .sort(
      (a, b) =>
        a.run + a.jump - (b.run + b.jump) ||
        Math.sign(a.run * a.jump) - Math.sign(b.run * b.jump) ||
        (needsHeight ? a.run - b.run : a.jump - b.jump),
    )
    .map(({ run, jump }) => ({ runSpeed: from.runSpeed + run, jumpSpeed: from.jumpSpeed + jump }));
}
