/** A lesson's run of Aria: attempt after attempt at one level. */
import type { Stop, Tracer } from '../../../core/lesson/trace';
import type { Move } from '../model/attempt';
import { bestActions, copyMemory, LEARNERS, type Memory } from '../model/learners';
import { lessonOf, newRun } from '../model/run';
import type { AriaSettings } from '../model/settings';
import { counted, progressOf, type Take, takeOf } from '../progress';

const FIGURES = {
  /** The attempts so far that reached the goal. */
  finishes: ({ after }) => after.outcomes.filter(({ ending }) => ending === 'goal').length,
  /** The percentage of the attempt's moves that were picked by chance, and not from what was learned. */
  guesses({ run, attempt: { moves } }) {
    const memory = copyMemory(lessonOf(run).memory);
    let guesses = 0;
    for (const move of moves) {
      guesses += Number(isGuess(move, memory));
      if (move.counts) LEARNERS[run.settings.learner].learn(memory, move);
    }
    return (100 * guesses) / Math.max(moves.length, 1);
  },
} satisfies Record<string, (take: Take) => number>;

/** Q-learning guesses where its best values tie. */
function isGuess({ reason, status }: Move, { values }: Memory): boolean {
  return reason === 'value' ? !values[status] || bestActions(values[status]).length > 1 : reason !== 'success';
}

export type AriaFigure = keyof typeof FIGURES;

export const trace: Tracer<AriaSettings, AriaFigure, Take> = async (spec, onProgress) => {
  const { seed, settings, last, figures } = spec;
  const steps = Array.from({ length: last }, (_, index) => index + 1);
  const curves = figures.map((): number[] => []);
  const stops: Stop<Take>[] = [];
  let progress = progressOf(newRun(seed, settings));
  for (const step of steps) {
    const take = takeOf(progress);
    for (const [place, figure] of figures.entries()) curves[place].push(FIGURES[figure](take));
    if (spec.stops.includes(step)) stops.push({ step, frames: take.attempt.frames, scene: take });
    progress = counted(take);
    onProgress?.(step / last);
  }
  return { seed, steps, curves, stops };
};
