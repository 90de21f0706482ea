/** One learner's attempts at one level. It follows from the seed, the level, the learner and the number of attempts. */
import type { Ending } from '../../../core/platform/engine';
import { stream, streamKey } from '../../../core/rng';
import { type Attempt, playAttempt } from './attempt';
import { type LearnerName, type Memory, NO_MEMORY } from './learners';
import type { AriaLevel } from './level';
import { findTrap, type Trap } from './trap';

export interface Pupil {
  readonly seed: number;
  readonly learner: LearnerName;
  readonly level: AriaLevel;
}

export interface Lesson {
  /** How each attempt ended. */
  readonly outcomes: readonly { readonly ending: Ending; readonly frames: number }[];
  readonly memory: Memory;
  /** What held her in the latest attempt. */
  readonly trap: Trap | null;
}

/** At one level. */
export const MAX_ATTEMPTS = 2000;

export const NO_LESSON: Lesson = { outcomes: [], memory: NO_MEMORY, trap: null };

export function nextAttempt({ seed, learner, level }: Pupil, lesson: Lesson): { attempt: Attempt; lesson: Lesson } {
  // The level's size, not its place in a list, sets its luck apart: its file then plays just as it does.
  const key = streamKey(seed, lesson.outcomes.length, `${learner}/${level.layout.width}x${level.layout.height}`);
  const attempt = playAttempt(level, learner, lesson.memory, stream(key));
  const { ending, frames, memory } = attempt;
  return { attempt, lesson: { outcomes: [...lesson.outcomes, { ending, frames }], memory, trap: findTrap(attempt) } };
}

/** How many attempts the first finish took, or null. */
export function firstFinish({ outcomes }: Lesson): number | null {
  return outcomes.findIndex(({ ending }) => ending === 'goal') + 1 || null;
}

export function isSpent({ outcomes }: Lesson): boolean {
  return outcomes.length >= MAX_ATTEMPTS;
}

/** Goes on to the first finish, or until the attempts are spent. */
export function learnLevel(pupil: Pupil, from: Lesson = NO_LESSON): Lesson {
  let lesson = from;
  while (firstFinish(lesson) === null && !isSpent(lesson)) lesson = nextAttempt(pupil, lesson).lesson;
  return lesson;
}

/** After each attempt, the percentage of the last `span` that finished, or of all so far where there are fewer. */
export function recentFinishes({ outcomes }: Pick<Lesson, 'outcomes'>, span: number): number[] {
  return outcomes.map((_, index) => {
    const recent = outcomes.slice(Math.max(index + 1 - span, 0), index + 1);
    return (100 * recent.filter(({ ending }) => ending === 'goal').length) / recent.length;
  });
}
