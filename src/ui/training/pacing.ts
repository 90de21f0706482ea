/** Hooks that keep a fast-changing store from making the page flicker or work. */
import { useEffect, useState } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import type { Row } from '../../core/training/row';

/** A turbo run reports five times a second. Costly views follow less often than one drawn frame in twenty. */
const GAP_MS = 500;

export function selectRows<R extends Row = Row>(state: { readonly rows: readonly R[] }): readonly R[] {
  return state.rows;
}

/**
 * Like `useStore`, but changes at most every `GAP_MS`; after a lull, at once; and not at all unless `live`. `select` must
 * be the same each time.
 */
export function useThrottledStore<State, Value>(
  store: StoreApi<State>,
  select: (state: State) => Value,
  live = true,
): Value {
  const [value, setValue] = useState(() => select(store.getState()));
  useEffect(() => {
    if (!live) return;
    let shown: Value | undefined;
    let timer: number | null = null;
    const update = (): void => {
      timer = null;
      const latest = select(store.getState());
      if (latest === shown) return;
      shown = latest;
      setValue(() => latest);
      timer = window.setTimeout(update, GAP_MS);
    };
    update();
    const unsubscribe = store.subscribe(() => timer === null && update());
    return () => {
      unsubscribe();
      if (timer !== null) clearTimeout(timer);
    };
  }, [store, select, live]);
  return value;
}

/** Whether `value` is not null and has stayed the same for so long. */
export function useLasting(value: number | null, milliseconds: number): boolean {
  const [lasted, setLasted] = useState<number | null>(null);
  useEffect(() => {
    if (value === null) return;
    const timer = setTimeout(() => setLasted(value), milliseconds);
    return () => {
      clearTimeout(timer);
      setLasted(null);
    };
  }, [value, milliseconds]);
  return value !== null && lasted === value;
}
