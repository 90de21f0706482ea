import { type ChangeEvent, type KeyboardEvent, useState } from 'react';
import { InputError } from '../../core/input-error';

/** A value as it is being typed or dragged, before it is committed. */
export interface FieldText {
  readonly text: string;
  /** Why the last commit was refused. */
  readonly error: string | null;
  edit(text: string): void;
  commit(text: string): void;
  /** The person has let go or left: commits the text, unless it is the value again. */
  settle(): void;
  /** For a text field: Enter and leaving commit, Escape goes back to the value. */
  readonly field: {
    readonly value: string;
    readonly 'aria-invalid': boolean;
    onChange(event: ChangeEvent<HTMLInputElement>): void;
    onBlur(): void;
    onKeyDown(event: KeyboardEvent<HTMLInputElement>): void;
  };
}

/** What ends an edit from outside. */
interface Lapses {
  /** Any edit lapses when this changes. It is the value, unless that moves by itself while a person types. */
  readonly basis?: unknown;
  /** A refused one also lapses when this changes: by then the reason may no longer be true. */
  readonly context?: unknown;
}

/** `onCommit` refuses a text by throwing an `InputError`. The text then stays, so that it can be mended. */
export function useFieldText(
  value: string,
  onCommit: (text: string) => void,
  { basis = value, context }: Lapses = {},
): FieldText {
  const [typed, setTyped] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const [seen, setSeen] = useState({ basis, context });
  const text = typed ?? value;

  const drop = (): void => {
    setTyped(null);
    setError(null);
  };
  if (seen.basis !== basis || seen.context !== context) {
    setSeen({ basis, context });
    if (seen.basis !== basis || error !== null) drop();
  }

  const commit = (next: string): void => {
    try {
      onCommit(next);
      drop();
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      setTyped(next);
      setError(thrown.message);
    }
  };
  const commitTyped = (): void => {
    if (typed !== null) commit(typed);
  };
  const settle = (): void => (typed === value ? drop() : commitTyped());

  return {
    text,
    error,
    edit: setTyped,
    commit,
    settle,
    field: {
      value: text,
      'aria-invalid': error !== null,
      onChange: (event) => setTyped(event.target.value),
      onBlur: settle,
      onKeyDown(event) {
        if (event.key === 'Enter') commitTyped();
        else if (event.key === 'Escape') drop();
      },
    },
  };
}
