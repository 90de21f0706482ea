/** A ready-made experiment with a question to guess at. It holds no answer: that is measured. */

import type { LabRules, Settings } from '../settings';
import type { Metric } from '../training/metric';
import type { Against, Finding, Measure } from './compare';
import type { Variant } from './plan';

/** How the second variant will do against the first: `higher`, `same` or `lower`. Or the name of the one that will lead. */
export type Guess = string;

export interface Guide<S extends Settings = Settings> {
  /** Stands for it in a link, so no two labs share one. */
  readonly name: string;
  readonly question: string;
  /** What is set against what. */
  readonly setUp: string;
  /** Each in a few words. */
  readonly answers: Readonly<Record<Guess, string>>;
  /** Two, unless they are set against their leader. */
  readonly variants: readonly Variant<S>[];
  readonly against?: Against;
  /** The words of a link that opens a run of the last variant. */
  readonly watch?: string;
  readonly measure: Measure;
  readonly seeds: number;
  readonly budget: number;
}

/** All that the page's experiments know of a lab. */
export interface ExperimentLab<S extends Settings = Settings> {
  readonly rules: LabRules<S>;
  readonly metric: Metric<S>;
  /** The attempts of each run that a comparison starts with. */
  readonly budget: number;
  /** The size of the contest between optimisers. */
  readonly contest: { readonly seeds: number; readonly generations: number };
  /** On how many unseen levels a champion is tested, if the lab has them. */
  readonly unseen?: number;
  /** A preset, with whatever it keeps of the present settings. Without this it keeps none. */
  preset?(name: string, present: S): S;
  readonly guides: readonly Guide<S>[];
}

/** The measured answer, and what it makes of the guess. */
export function judge({ answers }: Guide, guess: Guess, finding: Finding): { answer: string; remark: string } {
  const guessed = `your guess, “${answers[guess]}”`;
  if (finding === 'higher' || finding === 'lower') {
    return {
      answer: answers[finding],
      remark: `The runs ${guess === finding ? 'bear out' : 'go against'} ${guessed}.`,
    };
  }
  if (finding === 'too-few' || finding === 'incomparable') {
    return { answer: 'No answer', remark: `These runs cannot test ${guessed}.` };
  }
  return {
    answer: 'Too close to call',
    remark:
      guess === 'same'
        ? `That fits ${guessed}, but does not prove it.`
        : `That neither proves nor rules out ${guessed}.`,
  };
}
