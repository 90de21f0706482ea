/** What a lab provides to have its runs saved, listed, shared, downloaded and opened. */

import type { Entry, NewEntry, Trail } from '../core/format/entry';
import type { Snapshot } from '../core/format/journal';
import type { Standalone } from '../core/training/standalone';
import { digest } from '../core/typed-json';
import type { SavedSource } from './saved-source';

/** The open run in a few words. */
export interface RunInfo extends Pick<Entry, 'due' | 'held'> {
  /** What it is called until a person names it. */
  readonly name: string;
  /** How far it has come, to follow "Saved at": "generation 12". */
  readonly summary: string;
  /** From `#` on, with no generation. */
  readonly link: string;
  /** For the address bar: `link`, with the generation that is still being recomputed, if any. */
  readonly address: string;
  /** Whether it holds a drawing, or more than its link gives at once. Until then it is stored only if it has a name. */
  readonly begun: boolean;
}

export interface Shared {
  /** From `#` on. */
  readonly link: string;
  /** To follow "It opens at": "generation 12". */
  readonly opensAt: string;
}

export interface Persistable {
  readonly lab: string;
  info(): RunInfo;
  /** Undefined while the run holds something that no trail can. */
  trail(): Trail | undefined;
  /** `listener` is called when a run has been opened, and whenever it or its info changes. Returns the way to stop. */
  onChange(listener: () => void): () => void;
  /** `listener` is called just before another run takes this one's place. Returns the way to stop. */
  onLeave(listener: () => void): () => void;
  /** The `link` of the run that a query starts, or null if the query names a generation. Throws an `InputError`. */
  linkOf(query: string): string | null;
  /** The link of a query's run before anything has happened in it: no change, move or later level. Throws an `InputError`. */
  firstLink(query: string): string;
  /** Starts the run of a query that `linkOf` took. */
  start(query: string): void;
  /**
   * Opens what `readSource` gives and returns its entry, or fails and leaves the open run. `query` is the address that
   * the run had when the page was reloaded, the link that a shipped run's file stands in for, or empty.
   */
  load(source: SavedSource, query: string): Promise<Entry | undefined>;
  /** Calls `writeRun` with the run as it is at the moment of this call. */
  save(newEntry: NewEntry): Promise<Entry>;
  /** What the journal needs to bring the run back as it is now. */
  snapshot(): Snapshot;
  /** See `fileOf`. */
  file(): Promise<Blob>;
  /** Only in a lab that has champions: the one on the stage now, or null. */
  champion?(): { readonly generation: number; readonly fileName: string; standalone(): Promise<Standalone> } | null;
  /** A link that recomputes what is on show. */
  share(): Shared;
  /** The rows of the CSV. Fields that hold lists or objects are left out. */
  history(): readonly object[];
}

/**
 * A short key for the seed and settings that a query's run has before its first generation or move, however the link
 * spells them. With no seed it stands for the settings alone. It is empty for a link that this lab cannot read.
 */
export function startOf(run: Persistable, query: string): string {
  try {
    const link = run.firstLink(query);
    return digest(new URLSearchParams(query).has('seed') ? link : link.replace(/seed=\d+/, ''));
  } catch {
    return '';
  }
}

/** How far a run with so many generations has come, as the list of runs says it. */
export function summaryOf(generations: number): string {
  return `generation ${Math.max(generations - 1, 0)}`;
}
