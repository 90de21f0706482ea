/** The open run on the page: which attempt is on show, and what moves it on. */
import { createStore } from 'zustand/vanilla';
import { Playhead } from '../../store/playhead';
import { NO_LESSON } from './model/lesson';
import { type AriaRun, atLevel, lessonOf, withLesson } from './model/run';
import {
  attemptOf,
  caughtUp,
  counted,
  type Due,
  movedOn,
  movesBegun,
  type Progress,
  progressOf,
  recorded,
  type Standing,
  type Take,
  takeOf,
} from './progress';
import { inSlices } from './slices';

export type Pace = 'every' | 'finishes' | 'flat';

export interface SessionState {
  /** The record, which is what is saved: every attempt that has ended. Null until a run is open, as is `take`. */
  readonly run: AriaRun | null;
  readonly take: Take | null;
  /** The take was in the record before it came on show. */
  readonly isReplay: boolean;
  /** How many of the take's moves have begun. */
  readonly moves: number;
  /** The take has been counted, and she could not go on. */
  readonly isOver: boolean;
  /** Null unless a link or an attempt is being recomputed. */
  readonly due: Due | null;
  /** Attempts are being made out of sight. */
  readonly isRushing: boolean;
  readonly paused: boolean;
  readonly speed: number;
  readonly pace: Pace;
  readonly repeat: boolean;
}

export type Session = ReturnType<typeof createSession>;

export function createSession(paused: boolean) {
  const store = createStore<SessionState>(() => ({
    run: null,
    take: null,
    isReplay: false,
    moves: 0,
    isOver: false,
    due: null,
    isRushing: false,
    paused,
    speed: 1,
    pace: 'every',
    repeat: false,
  }));
  const { getState: get, setState: set } = store;
  const playhead = new Playhead();
  let stopWork = (): void => {};

  /** `record` is what she had done before. The attempts that led to `take` are added to it. */
  function stage(record: AriaRun, take: Take, more: Partial<SessionState>): void {
    const run = recorded(record, take.run);
    playhead.load(take.attempt.frames);
    set({ run, take, isReplay: attemptOf(take.run) < attemptOf(run), moves: 0, isOver: false, ...more });
    if (get().isOver || (get().isRushing && !get().due)) seek(take.attempt.frames);
  }

  function seek(time: number): void {
    playhead.seek(time);
    follow();
  }

  function follow(): void {
    const moves = movesBegun(get().take, playhead.time);
    if (moves !== get().moves) set({ moves });
    // An attempt counts as soon as it ends, though the stage lingers on it.
    const { run, take, due, isRushing } = get();
    if (!run || !take || due || isRushing || playhead.time < take.attempt.frames) return;
    const record = recorded(run, counted(take).run);
    if (record !== run) set({ run: record });
  }

  function isWatched({ attempt }: Take): boolean {
    const { paused, pace } = get();
    return paused || pace === 'every' || (pace === 'finishes' && attempt.ending === 'goal');
  }

  /** Starts whatever work the state calls for, in place of any that is under way. */
  function work(): void {
    stopWork();
    const { run, take, due, isOver } = get();
    if (!run || !take) return;
    if (due) recompute({ record: run, progress: take }, due);
    else if (!isOver && !isWatched(take)) rush(run, take);
    else if (get().isRushing) stage(run, take, { isRushing: false });
  }

  function recompute(from: Standing, due: Due): void {
    let standing = from;
    const step = (): boolean => {
      const next = caughtUp(standing, due);
      standing = next ?? standing;
      return next !== null;
    };
    stopWork = inSlices(step, (isDone) => {
      const { record, progress } = standing;
      const take = takeOf({ ...progress, run: withLesson(record, lessonOf(progress.run)) });
      // The copy tells the run manager that a link is done, even if the last slice had nothing left to do.
      stage(due.played ? { ...record } : record, take, { due: isDone ? null : due });
      if (isDone) work();
    });
  }

  function rush(record: AriaRun, from: Take): void {
    let take = from;
    let isOver = false;
    const step = (): boolean => {
      const moved = movedOn(take, get().repeat);
      isOver = moved.isOver;
      if (!isOver) take = takeOf(moved.progress);
      return !isOver && !isWatched(take);
    };
    set({ isRushing: true });
    stopWork = inSlices(step, (isDone) =>
      stage(record, take, isOver ? { isOver, paused: true, isRushing: false } : { isRushing: !isDone }),
    );
  }

  function show(record: AriaRun, progress: Progress, due: Due | null = null): void {
    stage(record, takeOf(progress), { due, isRushing: false });
    work();
  }

  /** Shows an attempt at the run's open level: by default the first that is in neither the record nor `played`. */
  function open(run: AriaRun, played: Due['played'], attempt?: number): void {
    const due = {
      played: played?.some((count) => count > 0) ? played : null,
      attempt: attempt ?? Math.max(attemptOf(run), (played?.[run.settings.level - 1] ?? 0) + 1),
    };
    const from = due.attempt < attemptOf(run) ? withLesson(run, NO_LESSON) : run;
    show(run, progressOf(from), due.played || attemptOf(from) < due.attempt ? due : null);
  }

  /** Counts the attempt on show, and goes to the next. */
  function next(): void {
    const { run, take, repeat, due, isOver: wasOver } = get();
    if (!run || !take || due) return;
    const { progress, isOver } = movedOn(take, repeat);
    if (!isOver || wasOver) {
      show(run, progress);
      return;
    }
    stopWork();
    set({ isOver, paused: true, isRushing: false });
    seek(Math.max(playhead.time, playhead.length));
  }

  function setPaused(paused: boolean): void {
    set({ paused });
    if (!paused && get().isOver) next();
    else work();
  }

  return {
    store,
    playhead,
    next,
    setPaused,
    open,
    setSpeed: (speed: number) => set({ speed }),
    setRepeat: (repeat: boolean) => set({ repeat }),
    setPace(pace: Pace): void {
      set({ pace });
      work();
    },
    pickLevel(level: number): void {
      const { run, due } = get();
      if (run) open(atLevel(run, level), due?.played ?? null);
    },
    /** Replays an attempt that she has made at the open level, or makes those that lead to a later one. */
    goTo(attempt: number): void {
      const { run, due } = get();
      if (run) open(run, due?.played ?? null, attempt);
    },
    /** Takes the open level out of the record. Nothing else does. */
    forget(): void {
      const { run, due } = get();
      if (!run) return;
      const played = due?.played?.map((count, index) => (index === run.settings.level - 1 ? 0 : count));
      open(withLesson(run, NO_LESSON), played ?? null);
    },
    seek(frame: number): void {
      setPaused(true);
      seek(frame);
    },
    /** To the end of the next move, or of the one before. */
    step(way: number): void {
      setPaused(true);
      const ends = get().take?.attempt.moves.map(({ to }) => to) ?? [];
      const to =
        way > 0 ? ends.find((end) => end > playhead.time) : (ends.findLast((end) => end < playhead.frame) ?? 0);
      if (to === undefined) next();
      else seek(to);
    },
    tick(milliseconds: number): void {
      const { paused, speed, due, isRushing } = get();
      if (!paused && !due && !isRushing) {
        playhead.elapse(milliseconds, speed);
        if (playhead.ended) next();
        else follow();
      }
      playhead.draw();
    },
    dispose: () => stopWork(),
  };
}
