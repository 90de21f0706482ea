/** Slow work for a panel, with progress, cancel and failure. It is given up with its panel and when another run opens. */
import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { messageOf } from '../../core/input-error';
import type { LabTypes } from '../../core/training/lab-types';
import type { Watch } from '../../store/requests';
import type { Training } from '../../store/training';
import type { Analysis } from '../../workers/analysis';

interface Outcome<T> {
  /** The last answer. It stays while the next is worked out. */
  readonly value: T | null;
  readonly busy: boolean;
  /** The share that is done, once the work has taken a noticeable time. */
  readonly progress: number | null;
  readonly failure: string | null;
}

export interface Answer<L extends LabTypes, T> extends Outcome<T> {
  /** Gives up the question before. Resolves to null if this one fails or is given up. */
  ask(question: (analysis: Analysis<L>, watch: Watch) => Promise<T>): Promise<T | null>;
  cancel(): void;
}

const NOTHING = { value: null, busy: false, progress: null, failure: null } as const;

export function useAnswer<L extends LabTypes, T>(training: Training<L>): Answer<L, T> {
  const serial = useStore(training.store, (state) => state.serial);
  const [held, setHeld] = useState<Outcome<T> & { readonly serial: number }>({ ...NOTHING, serial });
  const asking = useRef<AbortController | null>(null);
  useEffect(() => {
    const abort = (): void => asking.current?.abort();
    const unsubscribe = training.store.subscribe((state, before) => state.serial !== before.serial && abort());
    return () => {
      unsubscribe();
      abort();
      // The panel may only be hidden, and come back.
      setHeld((before) => (before.busy ? { ...before, busy: false, progress: null } : before));
    };
  }, [training]);

  const update = (next: Partial<Outcome<T>>): void => {
    const now = training.store.getState().serial;
    setHeld((before) => ({ ...NOTHING, value: before.serial === now ? before.value : null, ...next, serial: now }));
  };

  return {
    ...(held.serial === serial ? held : NOTHING),
    async ask(question) {
      asking.current?.abort();
      asking.current = new AbortController();
      const { signal } = asking.current;
      const watch: Watch = { signal, onProgress: (progress) => signal.aborted || update({ busy: true, progress }) };
      update({ busy: true });
      try {
        const value = await question(training.analysis(watch), watch);
        if (signal.aborted) return null;
        update({ value });
        return value;
      } catch (error) {
        if (!signal.aborted) update({ failure: messageOf(error) });
        return null;
      }
    },
    cancel() {
      asking.current?.abort();
      update({});
    },
  };
}
