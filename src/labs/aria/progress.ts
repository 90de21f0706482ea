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

/** What has to be recomputed before the stage can play. */
export interface Due {
  /** The attempts that a link gives each level. Null if no link is being opened. */
  readonly played: readonly number[] | null;
  /** The attempt to show, from 1. */
  readonly attempt: number;
}

/** The record is all that she has done. The stage's `progress` is behind it while an earlier attempt is on show. */
export interface Standing {
  readonly record: AriaRun;
  readonly progress: Progress;
}

const TRAILS = 8;

/** The number of the attempt that comes next at the open level. */
export function attemptOf(run: AriaRun): number {
  return lessonOf(run).outcomes.length + 1;
}

/** The record at the level of `shown`, with any attempts that it lacked. It loses none, and is the same object if nothing is new. */
export function recorded(record: AriaRun, shown: AriaRun): AriaRun {
  // A lesson follows from its number of attempts, so the longer one holds the shorter.
  const lessons = record.lessons.map((lesson, index) =>
    shown.lessons[index].outcomes.length > lesson.outcomes.length ? shown.lessons[index] : lesson,
  );
  const isSame =
    shown.settings.level === record.settings.level &&
    lessons.every((lesson, index) => lesson === record.lessons[index]);
  return isSame ? record : { ...shown, lessons };
}

export function progressOf(run: AriaRun): Progress {
  return { run, trails: [], trap: lessonOf(run).trap };
}

export function takeOf({ run, trails, trap }: Progress): Take {
  const { attempt, lesson } = nextAttempt(pupilOf(run), lessonOf(run));
  return { run, trails, trap, attempt, after: lesson };
}

/** How many of the take's moves have begun by this frame. */
export function movesBegun(take: Take | null, time: number): number {
  return (take?.attempt.moves.findLastIndex(({ from }) => from < time) ?? -1) + 1;
}

/** She stays on the level. Once its attempts are spent, a take changes nothing. */
export function counted(take: Take): Progress {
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

/** One attempt nearer to what is due. Null once they are all made. */
export function caughtUp({ record, progress }: Standing, { played, attempt }: Due): Standing | null {
  if (attemptOf(progress.run) < attempt) {
    const next = counted(takeOf(progress));
    return { record: recorded(record, next.run), progress: next };
  }
  const level = (played ?? []).findIndex((due, index) => record.lessons[index].outcomes.length < due) + 1;
  if (level === 0) return null;
  const { lesson } = nextAttempt(pupilOf(record, level), record.lessons[level - 1]);
  return { record: withLesson(record, lesson, level), progress };
}
