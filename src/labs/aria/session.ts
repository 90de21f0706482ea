/** The open run on the page: which attempt is on show, and what moves it on. */
import { createStore } from 'zustand/vanilla';
import { Playhead } from '../../store/playhead';
import { NO_LESSON } from './model/lesson';
import { type AriaRun, atLevel, lessonOf, withLesson } from './model/run';
import { caughtUp, movedOn, type Progress, progressOf, type Take, takeOf } from './progress';
import { inSlices } from './slices';

export type Pace = 'every' | 'finishes' | 'flat';

export interface SessionState {
  /** Null until a run is open, as is `take`. Unless `isOver`, it is the run before the attempt on show. */
  readonly run: AriaRun | null;
  readonly take: Take | null;
  /** How many of the take's moves have begun. */
  readonly moves: number;
  /** The take has been counted, and she could not go on. */
  readonly isOver: boolean;
  /** While a link is being recomputed: the attempts that it gives each level. */
  readonly due: readonly number[] | null;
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

  function stage(take: Take, more: Partial<SessionState> = {}): void {
    playhead.load(take.attempt.frames);
    set({ run: take.run, take, moves: 0, isOver: false, ...more });
    if (get().isOver || (get().isRushing && !get().due)) seek(take.attempt.frames);
  }

  function seek(time: number): void {
    playhead.seek(time);
    follow();
  }

  function follow(): void {
    const moves = (get().take?.attempt.moves.findLastIndex(({ from }) => from < playhead.time) ?? -1) + 1;
    if (moves !== get().moves) set({ moves });
  }

  function isWatched({ attempt }: Take): boolean {
    const { paused, pace } = get();
    return paused || pace === 'every' || (pace === 'finishes' && attempt.ending === 'goal');
  }

  /** Starts whatever work the state calls for, in place of any that is under way. */
  function work(): void {
    stopWork();
    const { take, due, isOver } = get();
    if (!take) return;
    if (due) recompute(take, due);
    else if (!isOver && !isWatched(take)) rush(take);
    else if (get().isRushing) stage(take, { isRushing: false });
  }

  function recompute(from: Progress, due: readonly number[]): void {
    let progress = from;
    const step = (): boolean => {
      const next = caughtUp(progress, due);
      progress = next ?? progress;
      return next !== null;
    };
    stopWork = inSlices(step, (isDone) => {
      // The copy tells the keeper that the run has changed, even if the last slice had nothing left to do.
      stage(takeOf({ ...progress, run: { ...progress.run } }), { due: isDone ? null : due });
      if (isDone) work();
    });
  }

  function rush(from: Take): void {
    let take = from;
    let last: AriaRun | null = null;
    const step = (): boolean => {
      const { progress, isOver } = movedOn(take, get().repeat);
      if (isOver) last = progress.run;
      else take = takeOf(progress);
      return !isOver && !isWatched(take);
    };
    set({ isRushing: true });
    stopWork = inSlices(step, (isDone) =>
      stage(take, last ? { run: last, isOver: true, paused: true, isRushing: false } : { isRushing: !isDone }),
    );
  }

  function show(progress: Progress, due: readonly number[] | null = null): void {
    stage(takeOf(progress), { due, isRushing: false });
    work();
  }

  /** Counts the attempt on show, and goes to the next. */
  function next(): void {
    const { take, repeat, due, isOver: wasOver } = get();
    if (!take || due) return;
    const { progress, isOver } = movedOn(take, repeat);
    if (!isOver || wasOver) {
      show(progress);
      return;
    }
    stopWork();
    set({ run: progress.run, isOver, paused: true, isRushing: false });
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
    open: (run: AriaRun, due: readonly number[] | null) => show(progressOf(run), due),
    setSpeed: (speed: number) => set({ speed }),
    setRepeat: (repeat: boolean) => set({ repeat }),
    setPace(pace: Pace): void {
      set({ pace });
      work();
    },
    pickLevel(level: number): void {
      const { run, due } = get();
      if (run) show(progressOf(atLevel(run, level)), due);
    },
    /** Leaves her knowing only what the first `attempts` at the open level taught her. */
    rewind(attempts: number): void {
      const { run, due } = get();
      if (!run) return;
      const played = run.lessons.map((_, index) => (index === run.settings.level - 1 ? attempts : (due?.[index] ?? 0)));
      const from = lessonOf(run).outcomes.length > attempts ? withLesson(run, NO_LESSON) : run;
      show(progressOf(from), played.some((count) => count > 0) ? played : null);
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
