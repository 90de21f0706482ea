/**
 * Back leaves an open dialog. A dialog doubles the tab's history entry, so that Back has a step to take that changes no run.
 * Closing it otherwise leaves the twin in place, since a traversal of our own would race with whatever the person does next.
 * With no dialog open, Back and Forward pass over the twin.
 */

/** In the state of both entries. */
interface Twin {
  readonly id: number;
  readonly isUpper: boolean;
}

/** The entry that a traversal leaves, which `popstate` does not tell. */
let left: { readonly state: { readonly twin?: Twin } | null; readonly href: string } | undefined;
/** The lower twin's outdated address, while a `hashchange` to it is on its way. */
let outdated: string | null = null;

function noteEntry(): void {
  left = { state: history.state, href: location.href };
}

export function writeEntry(how: 'pushState' | 'replaceState', state: object, hash?: string): void {
  try {
    history[how](state, '', hash);
  } catch {
    // A frame may be refused, as is a page that writes too often. The address then lags, and all else goes on.
  }
}

export function replaceEntry(state: object, hash: string): void {
  writeEntry('replaceState', { ...state, twin: history.state?.twin }, hash);
  noteEntry();
}

export function doubleEntry(): void {
  if (history.state?.twin?.isUpper) return;
  const id = Date.now();
  writeEntry('replaceState', { ...history.state, twin: { id, isUpper: false } });
  writeEntry('pushState', { ...history.state, twin: { id, isUpper: true } });
  noteEntry();
}

function arrive(): void {
  const dialogs = [...document.querySelectorAll<HTMLDialogElement>('dialog:modal')];
  const twin: Twin | undefined = history.state?.twin;
  const from = left?.state?.twin;
  if (!left || !twin || twin.id !== from?.id || twin.isUpper === from.isUpper) {
    for (const dialog of dialogs) dialog.close();
    noteEntry();
    return;
  }
  outdated = location.href === left.href ? null : location.href;
  replaceEntry({ ...left.state }, left.href);
  if (twin.isUpper) history.forward();
  else if (dialogs.length === 0) history.back();
  else {
    dialogs.pop()?.close();
    if (dialogs.length > 0) doubleEntry();
  }
}

/** Tells each address that the person goes to. Returns the way to stop. */
export function followHistory(onAddress: (href: string) => void): () => void {
  const listening = new AbortController();
  noteEntry();
  addEventListener('popstate', arrive, listening);
  // Not `location.href`: a lab may have written over it before this event is delivered.
  const follow = ({ newURL }: HashChangeEvent): void => {
    if (newURL !== outdated) onAddress(newURL);
    outdated = null;
    noteEntry();
  };
  addEventListener('hashchange', follow, listening);
  return () => listening.abort();
}
