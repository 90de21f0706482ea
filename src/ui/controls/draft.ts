import { type ChangeEvent, type KeyboardEvent, useState } from 'react';
import { InputError } from '../../core/input-error';

/** A value as it is being typed or dragged, before it is committed. */
export interface Draft {
  readonly text: string;
  /** Why the last commit was refused. */
  readonly error: string | null;
  edit(text: string): void;
  commit(text: string): void;
  /** For a text field: Enter and leaving commit, Escape goes back to the value. */
  readonly field: {
    readonly value: string;
    readonly 'aria-invalid': boolean;
    onChange(event: ChangeEvent<HTMLInputElement>): void;
    onBlur(): void;
    onKeyDown(event: KeyboardEvent<HTMLInputElement>): void;
  };
}

/**
 * `onCommit` refuses a text by throwing an `InputError`. The text then stays, so that it can be mended, until `context`
 * changes: by then the reason may no longer be true.
 */
export function useDraft(value: string, onCommit: (text: string) => void, context: unknown = value): Draft {
  const [typed, setTyped] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const [seen, setSeen] = useState(context);
  const text = typed ?? value;

  const drop = (): void => {
    setTyped(null);
    setError(null);
  };
  if (seen !== context) {
    setSeen(context);
    if (error !== null) drop();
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

  return {
    text,
    error,
    edit: setTyped,
    commit,
    field: {
      value: text,
      'aria-invalid': error !== null,
      onChange: (event) => setTyped(event.target.value),
      onBlur: commitTyped,
      onKeyDown(event) {
        if (event.key === 'Enter') commitTyped();
        else if (event.key === 'Escape') drop();
      },
    },
  };
}
