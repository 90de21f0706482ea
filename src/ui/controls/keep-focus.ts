/** When the control that has the keyboard's focus goes or is disabled, the focus passes to what held that control. */

/** In ms. A panel that knows a better place has this long to put the focus there. */
const GRACE = 150;

export function keepFocus(): void {
  /** The control, and then all that holds it, from the inside out. */
  let path: readonly (EventTarget | null)[] = [];
  const note = (event: Event): void => {
    const isByKeys =
      event.type === 'keydown' || (event.target instanceof Element && event.target.matches(':focus-visible'));
    path = isByKeys ? event.composedPath().flatMap(withNeighbours) : [];
  };
  addEventListener('focusin', note);
  addEventListener('keydown', note, true);
  const forget = (): void => {
    path = [];
  };
  addEventListener('pointerdown', forget, true);

  new MutationObserver(() => {
    const [control, ...holders] = path;
    if (!(control instanceof Element) || (control.isConnected && !control.matches(':disabled'))) return;
    forget();
    setTimeout(() => {
      if (document.hasFocus() && document.activeElement?.matches('body, :disabled')) holders.some(takesFocus);
    }, GRACE);
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}

/** When a row of a list goes, Tab carries on from there, and not from the top of the list. */
function withNeighbours(holder: EventTarget): (EventTarget | null)[] {
  return holder instanceof HTMLLIElement ? [holder, holder.nextSibling, holder.previousSibling] : [holder];
}

function takesFocus(holder: EventTarget | null): boolean {
  if (!(holder instanceof HTMLElement) || !holder.matches('main *, header, header *, dialog, main')) return false;
  const isLent = !holder.hasAttribute('tabindex');
  if (isLent) holder.tabIndex = -1;
  holder.focus({ preventScroll: true });
  const hasFocus = document.activeElement === holder;
  const giveBack = (): void => holder.removeAttribute('tabindex');
  if (isLent && hasFocus) holder.addEventListener('blur', giveBack, { once: true });
  else if (isLent) giveBack();
  return hasFocus;
}
