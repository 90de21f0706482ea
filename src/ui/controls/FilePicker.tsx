import type { Ref } from 'react';

interface FilePickerProps {
  readonly ref: Ref<HTMLInputElement>;
  readonly label?: string;
  onPick(file: File): void;
}

/** It is never seen: the owner's own button calls `click` on it. */
export function FilePicker({ ref, label, onPick }: FilePickerProps) {
  return (
    <input
      ref={ref}
      type="file"
      aria-label={label}
      hidden
      onChange={({ target }) => {
        const file = target.files?.[0];
        // Or picking the same file again would not count as a change.
        target.value = '';
        if (file) onPick(file);
      }}
    />
  );
}
