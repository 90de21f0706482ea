import { useId } from 'react';
import { useStore } from 'zustand';
import { defaults } from '../../core/settings';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import { FormulaField } from './FormulaField';
import type { FormulaGuide, Trap } from './guide';
import { Terms } from './Terms';
import './FormulaPanel.css';

interface FormulaPanelProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly guide: FormulaGuide;
}

export function FormulaPanel<L extends LabTypes>({ training, guide }: FormulaPanelProps<L>) {
  const id = useId();
  const fitness = useStore(training.store, (state) => state.settings.fitness);
  const start = (trap: Trap): void => {
    training.restartWith({ ...defaults(training.rules.table), fitness: trap.fitness });
    training.setPace('turbo');
    training.setPaused(false);
  };
  return (
    <div className="formula">
      <div className="formula-column">
        <FormulaField training={training} measures={guide.measures} />
        <Terms training={training} names={Object.keys(guide.measures)} unit={guide.unit} />
      </div>
      <div className="formula-column">
        <h3>What could go wrong?</h3>
        <p className="formula-note">Guess first. Each starts a new run with the default settings.</p>
        <ul className="formula-traps">
          {guide.traps.map((trap, index) => (
            <li key={trap.fitness}>
              <button
                type="button"
                className="button"
                aria-current={trap.fitness === fitness}
                aria-describedby={`${id}-${index}`}
                onClick={() => start(trap)}
              >
                {trap.wish}
              </button>
              <code id={`${id}-${index}`}>{trap.fitness}</code>
              {trap.fitness === fitness && <p className="formula-note">{trap.outcome}</p>}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
