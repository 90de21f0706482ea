import { useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { PROGRESS } from '../../core/formula/progress';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import { useFieldText } from '../controls/field-text';
import { IconButton } from '../controls/IconButton';
import { notesOf } from '../training/TrainingSettings';
import type { FormulaGuide } from './guide';

interface FormulaFieldProps<L extends LabTypes> extends Pick<FormulaGuide, 'measures'> {
  readonly training: Training<L>;
}

const SIGNS = 'Click a measure to add it. Use numbers, + - * /, comparisons, a ? b : c, min, max, abs and sqrt.';

/** Unlike other fields it does not apply when it is left, since a formula is half written while measures are clicked. */
export function FormulaField<L extends LabTypes>({ training, measures }: FormulaFieldProps<L>) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const fitness = useStore(training.store, (state) => String(state.settings.fitness));
  const note = useStore(training.store, (state) => notesOf(training.rules, state).fitness);
  const { text, error, edit, commit, field } = useFieldText(fitness, (typed) => training.change('fitness', typed));
  const [pointed, setPointed] = useState<string | null>(null);
  /** Null until the field has been used, when a measure goes at the end. */
  const selection = useRef<[start: number, end: number] | null>(null);

  const insert = (name: string): void => {
    const [start, end] = selection.current ?? [text.length, text.length];
    const before = text.slice(0, start).trimEnd();
    const after = text.slice(end);
    const head = `${before}${/[\w.)]$/.test(before) ? ' + ' : /[^(]$/.test(before) ? ' ' : ''}${name}`;
    flushSync(() => edit(head + (/^\s*[\w.(]/.test(after) ? ` + ${after.trimStart()}` : after)));
    input.current?.focus();
    input.current?.setSelectionRange(head.length, head.length);
    selection.current = [head.length, head.length];
  };

  return (
    <div className="formula-column">
      <div className="setting-head">
        <label htmlFor={id}>Fitness formula</label>
        <span className={note ? 'setting-note changed' : 'setting-note'} aria-live="polite">
          {text === fitness ? note : 'not applied yet'}
        </span>
      </div>
      <div className="setting-controls">
        <input
          {...field}
          id={id}
          ref={input}
          className="input formula-input"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          aria-describedby={`${id}-error ${id}-meaning`}
          onBlur={({ target }) => {
            selection.current = [target.selectionStart ?? 0, target.selectionEnd ?? 0];
          }}
        />
        <IconButton
          icon="undo"
          label={`Reset the formula to ${PROGRESS}`}
          look="quiet"
          disabled={fitness === PROGRESS && text === PROGRESS}
          onClick={() => commit(PROGRESS)}
        />
        <button type="button" className="button primary formula-apply" onClick={() => commit(text)}>
          Apply
        </button>
      </div>
      {error !== null && (
        <p id={`${id}-error`} className="input-error" role="alert">
          {error} The run goes on with {fitness}.
        </p>
      )}
      <ul className="formula-measures" aria-label="Measures">
        {Object.entries(measures).map(([name, meaning]) => (
          <li key={name}>
            <button
              type="button"
              className="button"
              title={meaning}
              onPointerEnter={() => setPointed(name)}
              onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(null)}
              onFocus={() => setPointed(name)}
              onClick={() => insert(name)}
            >
              {name}
            </button>
          </li>
        ))}
      </ul>
      <p id={`${id}-meaning`} className="formula-note formula-meaning">
        {pointed ? `${pointed}: ${measures[pointed]}` : SIGNS}
      </p>
    </div>
  );
}
