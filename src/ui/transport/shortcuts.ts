import { useEffect, useEffectEvent } from 'react';

export interface Shortcut {
  /** As shown: `Space`, `R`, `Shift+R`, `.`. Letters ignore Caps Lock. */
  readonly key: string;
  readonly does: string;
  /** Whether holding the key down repeats it. */
  readonly repeats?: boolean;
  run(): void;
}

const TAKES_TEXT = 'textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=range])';
const TAKES_SPACE = 'button, summary, input:not([type=range]), [tabindex="0"]';

/** Listens on the whole page, but leaves a focused control the keys that it uses itself. */
export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  const press = useEffectEvent((event: KeyboardEvent, clicked: Element | null) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = nameOf(event);
    const { target } = event;
    if (!(target instanceof Element) || target.matches(TAKES_TEXT) || target.closest('dialog')) return;
    if (document.querySelector('dialog:modal')) return;
    if (key === 'Space' && target.matches(TAKES_SPACE) && target !== clicked) return;
    const shortcut = shortcuts.find((each) => each.key === key);
    if (!shortcut) return;
    event.preventDefault();
    if (shortcut.repeats || !event.repeat) shortcut.run();
  });
  useEffect(() => {
    // A control that has the focus only because it was clicked does not take Space: the person means to pause.
    let clicked: Element | null = null;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('keydown', (event) => press(event, clicked), options);
    const note = (event: Event): void => {
      clicked = event instanceof MouseEvent && event.detail > 0 ? document.activeElement : null;
    };
    addEventListener('focusout', note, options);
    addEventListener('click', note, options);
    return () => listening.abort();
  }, []);
}

function nameOf({ key, shiftKey }: KeyboardEvent): string {
  if (key === ' ') return 'Space';
  // Many keyboards need Shift for the plus sign, and give this without it.
  if (key === '=') return '+';
  return /^[a-z]$/i.test(key) ? `${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}` : key;
}
