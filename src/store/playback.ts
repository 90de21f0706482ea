/** Moves the replay with the screen's clock, and decides what follows its end. */
import type { LabTypes } from '../core/training/lab-types';
import type { Machine } from './machine';
import type { Playhead } from './playhead';
import type { TrainingState } from './training-state';
import type { Visits } from './visits';

/** In turbo, a champion plays for this many 60ths of a second before one that is a tenth better cuts in. */
const LEAST_SHOWING = 120;

export function play<L extends LabTypes>(
  { paused, speed, scene, phase, pace, visit, rows }: TrainingState<L>,
  milliseconds: number,
  { playhead, visits, machine }: { playhead: Playhead; visits: Visits<L>; machine: Machine<L> },
): void {
  if (!scene || paused) return;
  playhead.elapse(milliseconds, speed);
  if (visit) {
    if (playhead.ended) visits.ended();
  } else if (playhead.ended) {
    if (phase.kind === 'showcasing' || pace === 'turbo') machine.skip();
    // While a new champion is sought, the old one plays on.
    else if (pace === 'champions') playhead.seek(0);
  } else if (pace === 'turbo' && !machine.wantsScene() && playhead.time > LEAST_SHOWING * speed) {
    // Its score on the stage may be of one level among several, so its generation's stands for it too.
    const then = rows.findLast(({ generation }) => generation <= scene.generation);
    const shown = Math.max(scene.champion.score, then?.best ?? -Infinity);
    if ((rows.at(-1)?.best ?? 0) > shown + Math.abs(shown) / 10) machine.skip();
  }
}
