import { useId } from 'react';
import { MAX_SEED } from '../../core/recipe';
import { parseWhole } from '../../core/settings';
import { useDraft } from '../controls/draft';

interface SeedFieldProps {
  readonly seed: number;
  onChange(seed: number): void;
}

export function SeedField({ seed, onChange }: SeedFieldProps) {
  const id = useId();
  const draft = useDraft(String(seed), (text) => {
    const typed = parseWhole('seed', text, 0, MAX_SEED);
    if (typed !== seed) onChange(typed);
  });
  return (
    <div className="transport-seed">
      <label htmlFor={id}>Seed</label>
      <input
        {...draft.field}
        id={id}
        className="input"
        type="text"
        inputMode="numeric"
        enterKeyHint="go"
        autoComplete="off"
        title="The same seed and settings give the same run. Another restarts it."
        aria-describedby={draft.error === null ? undefined : `${id}-error`}
      />
      {draft.error !== null && (
        <p id={`${id}-error`} className="input-error" role="alert">
          {draft.error}
        </p>
      )}
    </div>
  );
}
