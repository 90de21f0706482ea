/** A run as the page moves it on, an attempt at a time, with what the stage shows of its past. */
import type { Attempt } from './model/attempt';
import { isSpent, type Lesson, nextAttempt } from './model/lesson';
import { type AriaRun, atLevel, lessonOf, pupilOf, withLesson } from './model/run';
import type { Trap } from './model/trap';

export interface Progress {
  readonly run: AriaRun;
  /** The latest attempts at the open level, oldest first. */
  readonly trails: readonly Attempt[];
  /** The last one since she last finished this level. */
  readonly trap: Trap | null;
}

/** The next attempt of a run. It is worked out whole, and counts once it has been shown. */
export interface Take extends Progress {
  readonly attempt: Attempt;
  readonly after: Lesson;
}

const TRAILS = 8;

export function progressOf(run: AriaRun): Progress {
  return { run, trails: [], trap: lessonOf(run).trap };
}

export function takeOf({ run, trails, trap }: Progress): Take {
  const { attempt, lesson } = nextAttempt(pupilOf(run), lessonOf(run));
  return { run, trails, trap, attempt, after: lesson };
}

/** She stays on the level. Once its attempts are spent, a take changes nothing. */
function counted(take: Take): Progress {
  const { run, trails, trap, attempt, after } = take;
  if (isSpent(lessonOf(run))) return take;
  return {
    run: withLesson(run, after),
    trails: [...trails.slice(1 - TRAILS), attempt],
    trap: attempt.ending === 'goal' ? null : (after.trap ?? trap),
  };
}

/** `isOver` when she should go on and cannot. */
export function movedOn(take: Take, repeat: boolean): { progress: Progress; isOver: boolean } {
  const progress = counted(take);
  const { run } = progress;
  const spent = isSpent(lessonOf(run));
  if (repeat) return { progress, isOver: spent };
  if (!spent && take.attempt.ending !== 'goal') return { progress, isOver: false };
  const isOver = run.settings.level === run.lessons.length;
  return { progress: isOver ? progress : progressOf(atLevel(run, run.settings.level + 1)), isOver };
}

/** One attempt nearer to `played`, the attempts due at each level. Null once they are all made. */
export function caughtUp(progress: Progress, played: readonly number[]): Progress | null {
  const { run } = progress;
  const level = played.findIndex((due, index) => run.lessons[index].outcomes.length < due) + 1;
  if (level === 0) return null;
  if (level === run.settings.level) return counted(takeOf(progress));
  return { ...progress, run: withLesson(run, nextAttempt(pupilOf(run, level), run.lessons[level - 1]).lesson, level) };
}
