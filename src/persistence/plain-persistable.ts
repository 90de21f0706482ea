/** Keeps the run of a lab that needs no worker: the whole run is plain, immutable data in a store on the main thread. */

import type { StoreApi } from 'zustand/vanilla';
import { type Saved, withHead } from '../core/format/saved';
import type { Persistable, RunInfo } from './persistable';
import { fileOf, readSource } from './saved-source';
import { writeRun } from './stored-runs';

/** `R` is the run. Its fields lie at the top level of a saved run, beside `format`, `lab` and `rules`. */
interface PlainLab<R extends object> extends Pick<Persistable, 'linkOf' | 'firstLink'> {
  readonly rules: { readonly lab: string; readonly rules: number };
  /** `run` is null until one is opened, and a new object whenever it changes. */
  readonly store: Pick<StoreApi<{ readonly run: R | null }>, 'getState' | 'subscribe'>;
  /** Throws an `InputError` unless the save is a whole run of this lab. */
  restore(saved: Saved): R;
  /** The run of a query that `linkOf` took. */
  runOf(query: string): R;
  /** Puts another run in the store, and resets whatever else belonged to the one before. */
  show(run: R): void;
  /** Without an `address`, the address bar shows `link`. */
  info(run: R): Omit<RunInfo, 'address'> & Partial<RunInfo>;
  trail(run: R): ReturnType<Persistable['trail']>;
  share(run: R): ReturnType<Persistable['share']>;
  history(run: R): readonly object[];
}

export interface PlainPersistable<R> extends Persistable {
  /** Starts another run, as on a restart. The one before stays in the list of runs. */
  open(run: R): void;
}

const NO_RUN: RunInfo = { name: '', summary: '', link: '', address: '', begun: false };

export function plainPersistable<R extends object>(plain: PlainLab<R>): PlainPersistable<R> {
  const leavers = new Set<() => void>();
  let openings = 0;

  function current(): R {
    const { run } = plain.store.getState();
    if (!run) throw new Error('No run is open.');
    return run;
  }

  function open(run: R): void {
    openings++;
    for (const listener of leavers) listener();
    plain.show(run);
  }

  const saved = (): Saved => withHead(plain.rules, current());

  return {
    lab: plain.rules.lab,
    open,
    info() {
      const { run } = plain.store.getState();
      if (!run) return NO_RUN;
      const info = plain.info(run);
      return { address: info.link, ...info };
    },
    onChange: (listener) => plain.store.subscribe((state, before) => state.run !== before.run && listener()),
    onLeave(listener) {
      leavers.add(listener);
      return () => leavers.delete(listener);
    },
    trail: () => plain.trail(current()),
    linkOf: plain.linkOf,
    firstLink: plain.firstLink,
    start: (query) => open(plain.runOf(query)),
    async load(source) {
      const opening = ++openings;
      const { saved: read, entry } = await readSource(source);
      const run = plain.restore(read);
      if (opening !== openings) throw new Error('Another run was opened meanwhile.');
      open(run);
      return entry;
    },
    save: (newEntry) => writeRun(newEntry, saved()),
    snapshot: () => ({ whole: saved() }),
    file: async () => fileOf(saved()),
    share: () => plain.share(current()),
    history: () => plain.history(current()),
  };
}
