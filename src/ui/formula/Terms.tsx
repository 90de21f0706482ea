import { useStore } from 'zustand';
import { compileFormula, termsOf } from '../../core/formula/formula';
import { PROGRESS } from '../../core/formula/progress';
import type { LabTypes } from '../../core/training/lab-types';
import { FORMULA_UNIT } from '../../core/training/metric';
import { COLOURS } from '../../render/palette';
import type { Training } from '../../store/training';
import { formatScore } from '../readouts/score';

interface TermsProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly names: readonly string[];
  /** That of progress. */
  readonly unit: string;
}

/** The score of the attempt on the stage, split into the terms of the formula that it was played under. */
export function Terms<L extends LabTypes>({ training, names, unit }: TermsProps<L>) {
  const scene = useStore(training.store, (state) => state.scene);
  if (!scene?.formula) {
    return (
      <p className="formula-note">Under a formula of your own, the champion's score is split into its terms here.</p>
    );
  }
  const { source, measures } = scene.formula;
  const scoreOf = (formula: string): number => compileFormula(formula, names)(measures);
  const terms = termsOf(source, names).map((text) => ({ text, value: scoreOf(text) }));
  const largest = Math.max(...terms.map(({ value }) => Math.abs(value))) || 1;
  return (
    <table className="formula-terms">
      <caption>The attempt on the stage, from generation {scene.generation}</caption>
      <tbody>
        {terms.map(({ text, value }, index) => (
          <tr key={index}>
            <th scope="row">
              <code>{text}</code>
            </th>
            <td className="formula-bar">
              <i
                className={value < 0 ? 'loss' : undefined}
                style={{
                  width: `${(50 * Math.abs(value)) / largest}%`,
                  background: value < 0 ? 'var(--danger)' : COLOURS.champion,
                }}
              />
            </td>
            <td>{formatScore(value, '')}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Score</th>
          <td colSpan={2}>{formatScore(scoreOf(source), FORMULA_UNIT)}</td>
        </tr>
        <tr>
          <th scope="row">Progress</th>
          <td colSpan={2}>{formatScore(scoreOf(PROGRESS), unit)}</td>
        </tr>
      </tfoot>
    </table>
  );
}
