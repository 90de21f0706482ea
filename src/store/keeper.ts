/** Decides which run a link opens, and keeps whichever is open on the shelf. It serves any lab. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { InputError, messageOf } from '../core/input-error';
import { Autosave } from './autosave';
import type { Keepable } from './keepable';
import { checkLinkLength } from './link';
import type { SavedSource } from './saved-source';
import { type Entry, listRuns } from './shelf';

export interface KeeperState {
  /** Null until a run is open. `savedAt` is the summary of its last save. */
  readonly open: { readonly id: string; readonly name: string; readonly savedAt: string | null } | null;
  /** What is wrong with the link in the address bar. The run before it goes on. */
  readonly linkError: string | null;
  /** Why the last save failed. */
  readonly storageError: string | null;
}

export interface Keeper {
  readonly run: Keepable;
  readonly store: StoreApi<KeeperState>;
  /**
   * Opens a link. `id` is the run that this tab last had at that address. If a kept run is due and cannot be resumed, it
   * starts the link's own and then fails with the cause.
   */
  follow(query: string, id: string | null): Promise<void>;
  /** Starts a new run with the defaults. */
  startAfresh(): void;
  /** Fails with the cause, and the open run stays. `name` is for a file's run. */
  open(source: SavedSource, name?: string): Promise<void>;
  rename(name: string): Promise<void>;
  /** Puts the open run back in the address bar, over a bad link. */
  showAddress(): void;
  /** Saves now. */
  flush(): Promise<unknown>;
  dispose(): void;
}

export function createKeeper(run: Keepable, writeAddress: (address: string, id: string) => void): Keeper {
  const store = createStore<KeeperState>(() => ({ open: null, linkError: null, storageError: null }));
  const { getState: get, setState: set } = store;
  let autosave = newAutosave();
  /** Counts what has been asked for. A request that a later one has overtaken says nothing. */
  let requests = 0;
  let written = '';
  let disposed = false;

  function newAutosave(): Autosave {
    return new Autosave(run, (error) => {
      set({ storageError: error === null ? null : describeStorageError(error) });
      publish();
    });
  }

  function publish(): void {
    if (disposed) return;
    const { id, name, entry } = autosave;
    const sketch = run.sketch();
    set({ open: { id, name: name ?? sketch.name, savedAt: entry?.summary ?? null } });
    // Browsers limit how often the address may be written.
    if (written === id + sketch.address) return;
    written = id + sketch.address;
    writeAddress(sketch.address, id);
    set({ linkError: null });
  }

  function showAddress(): void {
    written = '';
    if (get().open) publish();
  }

  async function load(source: SavedSource, query: string, name?: string): Promise<void> {
    const request = ++requests;
    if ('id' in source && source.id === autosave.id) return showAddress();
    try {
      const entry = await run.load(source, query);
      if (entry) autosave.resume(entry);
      else autosave.name = name ?? null;
      publish();
    } catch (error) {
      if (request === requests) throw error;
    }
  }

  async function follow(query: string, id: string | null): Promise<void> {
    const request = ++requests;
    let link: string | null;
    try {
      checkLinkLength(query);
      link = run.linkOf(query);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return set({ linkError: error.message });
    }
    await autosave.flush();
    // Storage that cannot be read is reported when the first save fails.
    const entries = await listRuns().catch((): Entry[] => []);
    if (request !== requests) return;
    const kept = entries.find(
      (entry) => entry.lab === run.lab && (id === null ? query === '' || entry.link === link : entry.id === id),
    );
    if (!kept) return run.start(query);
    try {
      await load({ id: kept.id }, query);
    } catch (error) {
      run.start(query);
      throw error;
    }
  }

  const stops = [
    run.onLeave(() => {
      requests++;
      autosave.end();
      autosave = newAutosave();
    }),
    run.onChange(() => {
      autosave.changed();
      publish();
    }),
  ];

  return {
    run,
    store,
    follow,
    showAddress,
    startAfresh: () => run.start(''),
    open: (source, name) => load(source, '', name),
    flush: () => autosave.flush(),
    async rename(name) {
      await autosave.rename(name);
      publish();
    },
    dispose() {
      disposed = true;
      requests++;
      for (const stop of stops) stop();
      autosave.end();
    },
  };
}

export function describeStorageError(error: unknown): string {
  return error instanceof Error && error.name === 'QuotaExceededError'
    ? "This browser's storage is full. Deleting old runs makes room."
    : `This browser's storage is blocked or has failed: ${messageOf(error)}`;
}
