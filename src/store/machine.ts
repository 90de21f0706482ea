/** The Evaluating | Showcasing machine: what to ask of the trainer next, and what to put on the stage. */
import type { StoreApi } from 'zustand/vanilla';
import { messageOf } from '../core/input-error';
import { withLogLines, withRows } from '../core/training/history';
import type { LabTypes } from '../core/training/lab-types';
import type { Overview, Report, Trainer, Until } from '../workers/trainer';
import type { Changes } from './changes';
import type { Playhead } from './playhead';
import { evaluating, opening, type TrainingState } from './training-state';
import type { Visits } from './visits';

/** `skip`, `cancelTarget` and `showChanges` are those of `Training`. */
export interface Machine<L extends LabTypes> {
  /** Shows another run, which `begin` has the trainer open. Answers about the one before are dropped. */
  enter(overview: Overview<L>, target: number, begin: () => Promise<void>): void;
  /** Asks the trainer for whatever is due. To be called after a change of pace or of pause. */
  proceed(): void;
  skip(): void;
  cancelTarget(): void;
  showChanges(): void;
  isBusy(): boolean;
  wantsScene(): boolean;
  stop(): void;
}

/** How long the trainer works before it reports. */
const SLICE_MS = 200;

export function createMachine<L extends LabTypes>(
  { getState: get, setState: set }: StoreApi<TrainingState<L>>,
  trainer: Pick<Trainer<L>, 'advance' | 'scene' | 'halt'>,
  { playhead, visits, changes }: { playhead: Playhead; visits: Visits<L>; changes: Changes },
): Machine<L> {
  /** Counts runs. An answer that arrives after it has moved on is dropped. */
  let epoch = 0;
  /** Whether a request to the trainer is under way. */
  let busy = false;
  /** Asks for the latest champion to be put on the stage. */
  let wantsScene = false;
  /** Nothing is put on the stage until a generation with the latest changes is done. */
  let awaitsChanges = false;

  function enter(overview: Overview<L>, target: number, begin: () => Promise<void>): void {
    epoch++;
    const state = opening(overview, target);
    changes.clear();
    awaitsChanges = false;
    wantsScene = overview.generations > 0 && state.target === null;
    playhead.load(0);
    // Asked first, so that whoever hears of the new state finds the trainer on the new run.
    request(begin, () => {});
    set({ ...state, serial: get().serial + 1 });
  }

  /** One request at a time. After each, the machine decides what comes next. */
  function request<T>(call: () => Promise<T>, onAnswer: (answer: T) => void): void {
    const asked = epoch;
    busy = true;
    call()
      .then((answer) => {
        if (asked !== epoch) return;
        busy = false;
        onAnswer(answer);
        changes.stamp();
        proceed();
      })
      .catch((error: unknown) => {
        if (asked !== epoch) return;
        busy = false;
        set({ failure: messageOf(error) });
      });
  }

  function proceed(): void {
    const { phase, pace, paused, target, generations, scene, recipe, failure, visit } = get();
    if (busy || failure) return;
    // A visit holds the showcase back, and so all training but turbo's and a link's.
    if (visit && pace !== 'turbo' && target === null) return;
    if (wantsScene && !visit && !awaitsChanges) {
      request(() => trainer.scene(), show);
      return;
    }
    if (phase.kind === 'showcasing') return;
    const single = pace === 'every' || awaitsChanges;
    const needed = target !== null || single || !scene;
    if (paused && !needed) return;
    const until: Until =
      target !== null
        ? { milliseconds: SLICE_MS, generations: target + 1 }
        : { milliseconds: single || generations === 0 ? 0 : SLICE_MS, newChampion: pace === 'champions' };
    request(() => trainer.advance(recipe, until), absorb);
  }

  function absorb(report: Report<L>): void {
    const { rows, log, pace, target, scene } = get();
    const { generations } = report;
    const arrived = target !== null && generations > target;
    const due = !scene || awaitsChanges || pace === 'every' || (pace === 'champions' && report.newChampion);
    wantsScene ||= arrived || (target === null && due);
    awaitsChanges &&= changes.areWaiting();
    set({
      generations,
      rows: withRows(rows, report.rows),
      log: withLogLines(log, report.log),
      target: arrived ? null : target,
      phase: wantsScene ? evaluating(generations - 1, 1) : evaluating(generations),
      framesPerSecond: report.frames > 0 ? (1000 * report.frames) / Math.max(report.milliseconds, 1) : null,
    });
  }

  function show(scene: L['scene']): void {
    if (get().visit || awaitsChanges) return;
    wantsScene = false;
    playhead.load(scene.frames);
    const { pace, generations } = get();
    set({
      scene,
      rivals: [],
      phase: pace === 'turbo' ? evaluating(generations) : { kind: 'showcasing', generation: scene.generation },
    });
  }

  function skip(): void {
    const { phase, pace, generations, target, visit } = get();
    if (visit) {
      visits.abort();
      wantsScene = target === null;
      set({ visit: null });
    } else if (phase.kind === 'showcasing') set({ phase: evaluating(generations) });
    else if (pace !== 'every' && target === null && generations > 0) wantsScene = true;
    proceed();
  }

  function cancelTarget(): void {
    const { target, generations } = get();
    if (target === null) return;
    wantsScene = generations > 0;
    set({ target: null });
    // If the worker is gone, so is the work.
    trainer.halt().catch(() => {});
  }

  function showChanges(): void {
    visits.abort();
    awaitsChanges = true;
    set({ visit: null, phase: evaluating(get().generations) });
    proceed();
  }

  return {
    enter,
    proceed,
    skip,
    cancelTarget,
    showChanges,
    isBusy: () => busy,
    wantsScene: () => wantsScene,
    stop() {
      epoch++;
      busy = true;
    },
  };
}
