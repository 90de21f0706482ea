/** What Aria will make of a level, worked out before she plays it. */
import type { Attempt } from './attempt';
import { firstFinish, MAX_ATTEMPTS, NO_LESSON, nextAttempt } from './lesson';
import type { AriaLevel } from './level';
import type { Trap } from './trap';

export interface Outlook {
  readonly seed: number;
  /** How many she made: up to her first finish, a certain trap, or the limit. */
  readonly attempts: number;
  readonly last: Pick<Attempt, 'path' | 'ending' | 'frames'>;
  readonly trap: Trap | null;
}

export interface Forecast {
  readonly own: Outlook;
  /** With the first of the next seeds on which she ends in a trap. Sought only if her own does not. */
  readonly unlucky: Outlook | null;
}

const OTHER_SEEDS = 9;
const OTHER_ATTEMPTS = 100;

export function forecast({ level, seed }: { level: AriaLevel; seed: number }): Forecast {
  const own = outlookOf(level, seed, MAX_ATTEMPTS);
  for (let step = 1; step <= OTHER_SEEDS && !own.trap; step++) {
    const other = outlookOf(level, (seed + step) >>> 0, OTHER_ATTEMPTS);
    if (other.trap?.certain) return { own, unlucky: other };
  }
  return { own, unlucky: null };
}

function outlookOf(level: AriaLevel, seed: number, most: number): Outlook {
  const pupil = { seed, level, learner: 'aria' } as const;
  let { attempt, lesson } = nextAttempt(pupil, NO_LESSON);
  while (firstFinish(lesson) === null && !lesson.trap?.certain && lesson.outcomes.length < most) {
    ({ attempt, lesson } = nextAttempt(pupil, lesson));
  }
  const { path, ending, frames } = attempt;
  return { seed, attempts: lesson.outcomes.length, last: { path, ending, frames }, trap: lesson.trap };
}
