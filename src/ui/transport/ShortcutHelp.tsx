import { useId, useRef } from 'react';
import { IconButton } from '../controls/IconButton';
import { type Shortcut, useShortcuts } from './shortcuts';
import './ShortcutHelp.css';

/** Makes the shortcuts work, and lists them behind a button. */
export function ShortcutHelp({ shortcuts }: { readonly shortcuts: readonly Shortcut[] }) {
  const id = useId();
  const sheet = useRef<HTMLDivElement>(null);
  const all = [...shortcuts, { key: '?', does: 'Show or hide this list', run: () => sheet.current?.togglePopover() }];
  useShortcuts(all);

  return (
    <div className="shortcuts">
      <IconButton icon="keyboard" label="Keyboard shortcuts" shortcut="?" look="quiet" popoverTarget={id} />
      <div ref={sheet} id={id} className="shortcuts-sheet" popover="auto">
        <h2>Keyboard shortcuts</h2>
        <dl>
          {all.map(({ key, does }) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
      </div>
    </div>
  );
}
