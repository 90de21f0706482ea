import { useRef } from 'react';
import { type Shortcut, useShortcuts } from './shortcuts';
import { KEYS } from './transport';
import './ShortcutHelp.css';

/** Makes the shortcuts work, and lists them in a popover with this `id`. */
export function ShortcutHelp({ id, shortcuts }: { readonly id: string; readonly shortcuts: readonly Shortcut[] }) {
  const sheet = useRef<HTMLDivElement>(null);
  const all = [...shortcuts, { key: '?', does: 'Show or hide this list', run: () => sheet.current?.togglePopover() }];
  useShortcuts(all);

  return (
    <div ref={sheet} id={id} className="shortcuts-sheet" popover="auto">
      <h2>Keyboard shortcuts</h2>
      <dl>
        {[{ key: KEYS.search, does: 'Find a setting or tool' }, ...all].map(({ key, does }) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
