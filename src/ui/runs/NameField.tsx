import { useFieldText } from '../controls/field-text';

export const MAX_NAME_LENGTH = 80;

interface NameFieldProps {
  readonly label: string;
  readonly name: string;
  onRename(name: string): void;
}

/** A run's name, edited in place. Left empty, it goes back to what it was. */
export function NameField({ label, name, onRename }: NameFieldProps) {
  // A run's own name moves on with its level or monster, which must not end an edit.
  const { field } = useFieldText(name, (text) => text.trim() !== '' && onRename(text.trim()), { basis: null });
  return (
    <input
      className="input run-name"
      aria-label={label}
      title="Rename"
      maxLength={MAX_NAME_LENGTH}
      autoComplete="off"
      spellCheck={false}
      {...field}
    />
  );
}
