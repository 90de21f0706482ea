/** Decides which run a link opens, and keeps whichever is open in the database. It serves any lab. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Entry } from '../core/format/entry';
import { InputError, messageOf } from '../core/input-error';
import { Autosave } from './autosave';
import { copyId, listRuns } from './database';
import { replayJournal } from './journal';
import { checkLinkLength } from './link';
import type { Persistable } from './persistable';
import type { SavedSource } from './saved-source';

interface OpenRun {
  readonly id: string;
  readonly name: string;
  /** The summary of its last save. */
  readonly savedAt: string | null;
  /** Whether it has changed in a way that is still to be saved, and that `savedAt` does not give away. */
  readonly isSaving: boolean;
}

/** The run that a tab has at an address, and which opening of it. Entries of the history from older versions have no `writer`. */
export interface Place {
  readonly run: string;
  readonly writer?: string;
}

export interface RunManagerState {
  /** Null until a run is open. */
  readonly open: OpenRun | null;
  /** What is wrong with the link in the address bar. The run before it goes on. */
  readonly linkError: string | null;
  /** Why the last save failed. */
  readonly storageError: string | null;
}

export interface RunManager {
  readonly run: Persistable;
  readonly store: StoreApi<RunManagerState>;
  /**
   * Opens a link. `place` is what this tab last had at that address. If a kept run is due and cannot be resumed, it
   * starts the link's own and then fails with the cause.
   */
  follow(query: string, place: Place | null): Promise<void>;
  /** Starts a new run with the defaults. */
  startAfresh(): void;
  /** Fails with the cause, and the open run stays. `name` is for a file's run, and `query` is a link that goes on from it. */
  open(source: SavedSource, name?: string, query?: string): Promise<void>;
  rename(name: string): Promise<void>;
  /** Puts the open run back in the address bar, over a bad link. */
  showAddress(): void;
  /** Saves now. */
  flush(): Promise<unknown>;
  /** Saves now, in a way that holds even if the page is gone when this returns. */
  secure(): void;
  /** The runs of every lab, with all that this tab and closed ones had still to save. The latest comes first. */
  list(): Promise<Entry[]>;
  dispose(): void;
}

export function createRunManager(run: Persistable, writeAddress: (address: string, place: Place) => void): RunManager {
  const store = createStore<RunManagerState>(() => ({ open: null, linkError: null, storageError: null }));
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
    const { id, name, entry, writer, isBehind } = autosave;
    const info = run.info();
    const savedAt = entry?.summary ?? null;
    const isSaving = isBehind && (savedAt === null || savedAt === info.summary);
    set({ open: { id, name: name ?? info.name, savedAt, isSaving } });
    // Browsers limit how often the address may be written.
    if (written === id + writer + info.address) return;
    written = id + writer + info.address;
    writeAddress(info.address, { run: id, writer });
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

  async function list(): Promise<Entry[]> {
    await autosave.flush();
    await replayJournal().catch((error: unknown) => set({ storageError: describeStorageError(error) }));
    return listRuns();
  }

  async function follow(query: string, place: Place | null): Promise<void> {
    const request = ++requests;
    let link: string | null;
    try {
      checkLinkLength(query);
      link = run.linkOf(query);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return set({ linkError: error.message });
    }
    // Storage that cannot be read is reported when the first save fails.
    const entries = (await list().catch((): Entry[] => [])).filter(({ lab }) => lab === run.lab);
    if (request !== requests) return;
    const kept = place ? entryAt(entries, place) : entries.find((entry) => query === '' || entry.link === link);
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
    open: (source, name, query = '') => load(source, query, name),
    flush: () => autosave.flush(),
    secure: () => autosave.secure(),
    list,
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

/** The tab may have gone before it learnt that its last save had become a copy. */
function entryAt(entries: readonly Entry[], { run, writer }: Place): Entry | undefined {
  return entries.find(({ id }) => writer && id === copyId(run, writer)) ?? entries.find(({ id }) => id === run);
}

export function describeStorageError(error: unknown): string {
  return error instanceof Error && error.name === 'QuotaExceededError'
    ? "This browser's storage is full. Deleting old runs makes room."
    : `This browser's storage is blocked or has failed: ${messageOf(error)}`;
}
