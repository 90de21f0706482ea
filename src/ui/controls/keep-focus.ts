/** When the control that has the keyboard's focus goes or is disabled, the focus passes to what held that control. */

/** In ms. A panel that knows a better place has this long to put the focus there. */
const GRACE = 150;

export function keepFocus(): void {
  /** The control, and then all that holds it, from the inside out. */
  let path: readonly EventTarget[] = [];
  const note = (event: Event): void => {
    path = event.target instanceof Element && event.target.matches(':focus-visible') ? event.composedPath() : [];
  };
  addEventListener('focusin', note);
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

function takesFocus(holder: EventTarget): boolean {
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
