import { useId } from 'react';
import { MAX_SEED } from '../../core/recipe';
import { parseWhole } from '../../core/settings';
import { useFieldText } from '../controls/field-text';

interface SeedFieldProps {
  readonly seed: number;
  onChange(seed: number): void;
}

export function SeedField({ seed, onChange }: SeedFieldProps) {
  const id = useId();
  const fieldText = useFieldText(String(seed), (text) => {
    const typed = parseWhole('seed', text, 0, MAX_SEED);
    if (typed !== seed) onChange(typed);
  });
  return (
    <div className="transport-seed">
      <label htmlFor={id}>Seed</label>
      <input
        {...fieldText.field}
        id={id}
        className="input"
        type="text"
        inputMode="numeric"
        enterKeyHint="go"
        autoComplete="off"
        title="The same seed and settings give the same run. Another restarts it."
        aria-describedby={fieldText.error === null ? undefined : `${id}-error`}
      />
      {fieldText.error !== null && (
        <p id={`${id}-error`} className="input-error" role="alert">
          {fieldText.error}
        </p>
      )}
    </div>
  );
}
