import { type RefObject, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { type Sought, soughtStore } from './opened';

const CONTROLS = 'input, select, textarea, button, a[href]';
const GLOW = { outlineColor: ['var(--accent)', 'transparent'], outlineStyle: ['solid', 'solid'] };

/** For the element that holds a card: it comes into sight and takes the focus when that card is sought. */
export function useArrival<E extends HTMLElement>(card: string, isShown = true): RefObject<E | null> {
  const holder = useRef<E>(null);
  const sought = useStore(soughtStore, (state) => (state.sought?.card === card ? state.sought : null));
  useEffect(() => {
    if (!sought || !isShown || !holder.current) return;
    const target = find(holder.current, sought);
    const shown = target?.closest<HTMLElement>('.setting') ?? target ?? holder.current;
    shown.scrollIntoView({ block: target ? 'center' : 'nearest' });
    if (target && !target.matches(CONTROLS)) target.tabIndex = -1;
    (target ?? holder.current).focus({ preventScroll: true });
    shown.animate(GLOW, { duration: 1800, easing: 'ease-in' });
    soughtStore.setState({ sought: null });
  }, [sought, isShown]);
  return holder;
}

function find(holder: HTMLElement, { setting, tool }: Sought): HTMLElement | null {
  if (setting) return holder.querySelector(`[data-setting="${CSS.escape(setting)}"] :is(input, select)`);
  if (!tool) return null;
  const named = [...holder.querySelectorAll<HTMLElement>('button, a, label, h3, input')].find((each) =>
    (each.getAttribute('aria-label') ?? each.textContent).trim().startsWith(tool),
  );
  return named instanceof HTMLLabelElement ? named.control : (named ?? null);
}
