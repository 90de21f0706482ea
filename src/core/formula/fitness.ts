/** The `fitness` setting: a formula over a lab's measures. */
import type { TextSetting } from '../settings';
import { compileFormula, type Formula, MAX_LENGTH, readFormula } from './formula';
import { PROGRESS } from './progress';

export interface Fitness {
  readonly setting: TextSetting;
  /** The value of `fitness`, ready to score with. */
  formulaOf(settings: { readonly fitness: string }): Formula;
}

/** `measures` are in the order in which a formula is given their values. */
export function fitnessOver(measures: readonly string[]): Fitness {
  let last: { source: string; formula: Formula } | undefined;
  return {
    setting: {
      kind: 'text',
      label: 'Fitness formula',
      meaning: `What an attempt scores. The default, ${PROGRESS}, is the lab's own rule.`,
      default: PROGRESS,
      range: `a formula of at most ${MAX_LENGTH} characters over ${measures.join(', ')}`,
      typed: true,
      read: (text) => readFormula(text, measures),
      describe: (text) => text,
    },
    formulaOf({ fitness: source }) {
      if (last?.source !== source) last = { source, formula: compileFormula(source, measures) };
      return last.formula;
    },
  };
}
