import { Command } from 'cmdk';
import { useEffect, useRef, useState } from 'react';
import { Dialog } from '../controls/Dialog';
import { useContents } from './contents-context';
import { reveal, type Sought } from './opened';
import { search } from './results';
import './SearchDialog.css';

const MOST_TYPED = 100;

export function SearchDialog({ onClose }: { onClose(): void }) {
  const [typed, setTyped] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const picked = useRef<Sought | null>(null);
  const results = search(useContents(), typed);
  useEffect(() => field.current?.focus(), []);
  // Only then, as a closing dialog gives the focus back to its button.
  const closed = (): void => {
    onClose();
    if (picked.current) reveal(picked.current);
  };
  return (
    <Dialog title="Search" onClose={closed}>
      {(close) => (
        <Command className="search" label="Setting or tool" shouldFilter={false} vimBindings={false} loop>
          <Command.Input
            ref={field}
            className="input"
            placeholder="A setting or a tool, such as “elites” or “clip”"
            maxLength={MOST_TYPED}
            value={typed}
            onValueChange={setTyped}
          />
          <Command.List label="Results" tabIndex={0} hidden={results.length === 0}>
            {results.map(({ name, detail, sought }) => {
              const id = JSON.stringify({ ...sought, name });
              const pick = (): void => {
                picked.current = sought;
                close();
              };
              return (
                <Command.Item key={id} value={id} onSelect={pick}>
                  <b>{name}</b> <span>{detail}</span>
                </Command.Item>
              );
            })}
          </Command.List>
          <p aria-live="polite">{results.length === 0 && 'This lab has no setting or tool of that name.'}</p>
        </Command>
      )}
    </Dialog>
  );
}
