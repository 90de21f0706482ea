/** Decides which run a link opens, and keeps whichever is open in the database. It serves any lab. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import type { Entry } from '../core/format/entry';
import { InputError, messageOf } from '../core/input-error';
import { Autosave, savesDone } from './autosave';
import { copyId } from './database';
import { replayJournal } from './journal';
import { checkLinkLength, parseRoute } from './link';
import { listRuns } from './list-runs';
import type { Sought } from './offers';
import { type Persistable, startOf } from './persistable';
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
  /** Saved runs that the person may have meant in place of the open one, latest first. */
  readonly offers: readonly Entry[];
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
  /** Resumes the latest other run with this query's start, or else the latest that is `sought`. With none it starts the query's. */
  returnTo(query: string, sought?: Sought): Promise<void>;
  /** Fills `offers`, or with null empties it. */
  offer(sought: Sought | null): Promise<void>;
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
  /** The entries of every lab, with all that this tab and closed ones had still to save. The latest comes first. */
  list(): Promise<Entry[]>;
  dispose(): void;
}

const NO_OFFERS = (): Entry[] => [];

/** Null where there is nothing to choose from, or the code cannot be fetched. */
async function chooser(entries: readonly Entry[]) {
  return entries.length > 0 ? import('./offers').catch(() => null) : null;
}

export function createRunManager(run: Persistable, writeAddress: (address: string, place: Place) => void): RunManager {
  const store = createStore<RunManagerState>(() => ({ open: null, offers: [], linkError: null, storageError: null }));
  const { getState: get, setState: set } = store;
  let autosave = newAutosave();
  /** Counts what has been asked for. A request that a later one has overtaken says nothing. */
  let requests = 0;
  let offerings = 0;
  let offersNow = NO_OFFERS;
  let written = '';
  let disposed = false;
  /** The open run as it was last published. */
  let last = { id: '', link: '', start: '' };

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
    showOffers();
    // Browsers limit how often the address may be written.
    if (written === id + writer + info.address) return;
    written = id + writer + info.address;
    writeAddress(info.address, { run: id, writer });
    set({ linkError: null });
    noteStart(id, info.link);
  }

  /** A setting that restarts a run gives it another start, where the person may have been before. */
  function noteStart(id: string, link: string): void {
    const before = last;
    const start = startOf(run, parseRoute(link).query);
    last = { id, link, start };
    if (start === before.start) return;
    if (link.split('&')[0] !== before.link.split('&')[0]) autosave.via = [];
    autosave.cameBy(start);
    void offer({ begins: start, ends: start, except: before.id });
  }

  function showOffers(): void {
    const offers = offersNow();
    if (!shallow(offers, get().offers)) set({ offers });
  }

  async function offer(sought: Sought | null): Promise<void> {
    const offering = ++offerings;
    offersNow = NO_OFFERS;
    showOffers();
    if (!sought) return;
    const entries = await ofLab(savesDone().then(listRuns));
    const choose = await chooser(entries);
    if (!choose || offering !== offerings || disposed) return;
    offersNow = choose.offersAmong(entries, run, sought, autosave.id);
    showOffers();
  }

  /** Storage that cannot be read is reported when the first save fails. */
  async function ofLab(listing: Promise<Entry[]>): Promise<Entry[]> {
    return (await listing.catch((): Entry[] => [])).filter(({ lab }) => lab === run.lab);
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
      autosave.resume(entry ?? null, name);
      publish();
      autosave.cameBy(last.start);
      void offer(entry ? null : { begins: last.start });
    } catch (error) {
      if (request === requests) throw error;
    }
  }

  async function list(): Promise<Entry[]> {
    await autosave.flush();
    await replayJournal().catch((error: unknown) => set({ storageError: describeStorageError(error) }));
    return listRuns();
  }

  function start(query: string): void {
    run.start(query);
    autosave.via = [startOf(run, query)];
    autosave.cameBy(last.start);
  }

  async function resume({ id }: Entry, query: string): Promise<void> {
    try {
      await load({ id }, query);
    } catch (error) {
      start(query);
      throw error;
    }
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
    const entries = await ofLab(list());
    const own = place ? entryAt(entries, place) : query === '' ? entries[0] : undefined;
    const kept = own || place ? undefined : (await chooser(entries))?.runAtLink(entries, link);
    if (request !== requests) return;
    if (own) return resume(own, query);
    if (kept) await resume(kept, query);
    else start(query);
    if (kept && kept.id !== autosave.id) return;
    const asked = startOf(run, query);
    // A run that only passed through this start counts if it is the later work.
    void offer({ begins: asked, via: asked, since: kept?.savedAt });
  }

  async function returnTo(query: string, sought: Sought = {}): Promise<void> {
    const request = ++requests;
    const others = (await ofLab(list())).filter(({ id }) => id !== autosave.id);
    const choose = await chooser(others);
    if (request !== requests) return;
    const find = (each: Sought) => choose && others.find(choose.isSought(run, each));
    const kept = find({ begins: startOf(run, query) }) ?? find(sought);
    if (kept) await resume(kept, query);
    else run.start(query);
  }

  const stops = [
    run.onLeave(() => {
      requests++;
      void offer(null);
      const { via } = autosave;
      autosave.end();
      autosave = newAutosave();
      autosave.via = via;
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
    returnTo,
    offer,
    showAddress,
    startAfresh: () => start(''),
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
