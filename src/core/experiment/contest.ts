/** "Which optimiser wins on this task?" It is put together from the open run's settings and all that its task offers. */
import type { ChoiceSetting, Settings } from '../settings';
import { sum } from '../statistics';
import { costOf } from '../training/validation';
import { counted, listed } from '../words';
import type { Comparison } from './compare';
import type { ExperimentLab, Guide } from './guide';

export const CONTEST = 'optimizers';

/** Each run gets what so many generations cost under `present`. */
export function contestOf({ rules: { table }, metric, contest }: ExperimentLab, present: Settings): Guide {
  const all = Object.entries((table.rows.optimizer as ChoiceSetting).options).map(([optimizer, name]) => ({
    name,
    settings: { ...present, optimizer },
  }));
  const variants = all.filter(({ settings }) => table.conflict(settings) === null);
  const unfit = all.flatMap((variant) => (variants.includes(variant) ? [] : variant.name));
  const budget = sum(Array.from({ length: contest.generations }, (_, each) => costOf(metric, present, each)));
  return {
    name: CONTEST,
    question: 'Which optimiser wins on this task?',
    setUp:
      `The open run's task and settings under each optimiser, for ${counted(budget, 'attempt')}. A quick climb counts.` +
      (unfit.length > 0 ? ` These settings rule out: ${listed(unfit)}.` : ''),
    answers: Object.fromEntries(variants.map(({ name }) => [name, name])),
    variants,
    against: 'leader',
    measure: 'average',
    seeds: contest.seeds,
    budget,
  };
}

/** The leader wins only if its lead over every other is unlikely to be luck. `guess` is a variant's name. */
export function judgeContest(guess: string, { differences }: Comparison): { answer: string; remark: string } {
  const guessed = `your guess, “${guess}”`;
  if (differences.some(({ finding }) => finding === 'too-few' || finding === 'incomparable')) {
    return { answer: 'No answer', remark: `These runs cannot test ${guessed}.` };
  }
  const leader = differences[0].against;
  const close = differences.flatMap(({ name, finding }) => (finding === 'lower' ? [] : name));
  const isOut = guess !== leader && !close.includes(guess);
  if (close.length === 0) {
    return { answer: `${leader} wins`, remark: `The runs ${isOut ? 'go against' : 'bear out'} ${guessed}.` };
  }
  const verdict = isOut ? `The runs go against ${guessed}.` : `That neither proves nor rules out ${guessed}.`;
  const lead = `“${leader}” has the highest mean, but cannot be told from ${listed(close.map((name) => `“${name}”`))}.`;
  return { answer: 'Too close to call', remark: `${lead} ${verdict}` };
}
