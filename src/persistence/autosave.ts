/** Keeps one opening of one run in the database. */

import type { Entry, NewEntry } from '../core/format/entry';
import { newRunId } from './database';
import { forget, record, rename } from './journal';
import type { Persistable } from './persistable';
import { askToPersist } from './persistent-storage';
import { IS_PREVIEW } from './preview';

/** A crash is to cost at most two seconds, which includes the time that the write takes. */
export const AUTOSAVE_MS = 1500;

/** A run remembers so many of the starts that led to it: the first, which a link gave, and the latest. */
const MAX_STARTS = 20;

/** Every save that this tab has under way, in any lab. */
let saves: Promise<unknown> = Promise.resolve();

/** Settles once the database holds all that this tab has sent it. */
export function savesDone(): Promise<unknown> {
  return saves;
}

export class Autosave {
  /** As it was last read or written. Null if the run is not in the database. */
  entry: Entry | null = null;
  /** The name that a person or a file gave it. */
  name: string | null = null;
  via: readonly string[] = [];
  readonly writer = newRunId();
  private source: string | undefined;
  private readonly run: Persistable;
  private readonly onSaved: (error: unknown) => void;
  private dirty = false;
  /** The steps of the latest entry, and of the latest that the database has taken. */
  private sent = 0;
  private stored = 0;
  private ended = IS_PREVIEW;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `onSaved` gets null, or why the save failed. */
  constructor(run: Persistable, onSaved: (error: unknown) => void) {
    this.run = run;
    this.onSaved = onSaved;
  }

  /** A run has an id before it is stored, so that a reload after a restart does not resume the run before. */
  get id(): string {
    return this.entry?.id ?? this.writer;
  }

  /** Whether there is work that the database does not hold yet. */
  get isBehind(): boolean {
    return this.stored < this.sent || this.isDue();
  }

  /** The run has just been read: from the database, or with no entry from a file of this name. */
  resume(entry: Entry | null, fileName?: string): void {
    this.entry = entry;
    this.name = entry?.isNamed ? entry.name : (fileName ?? null);
    this.source = entry?.source ?? fileName;
    this.via = entry?.via ?? [];
    if (entry) this.dirty = false;
  }

  cameBy(start: string): void {
    if (!this.via.includes(start)) this.via = [...this.via.toSpliced(1, this.via.length + 1 - MAX_STARTS), start];
  }

  changed(): void {
    this.dirty = true;
    // Never at once: a run that comes from the database is heard of just before its entry is.
    this.timer ??= setTimeout(() => this.beat());
  }

  /** Saves now, if there is anything to save. The run is read before this returns. It never fails. */
  flush(): Promise<unknown> {
    if (!this.isDue()) return saves;
    this.dirty = false;
    const step = ++this.sent;
    const saving = this.run.save(this.newEntry()).then(
      (entry) => {
        this.entry = entry;
        if (entry.isNamed) this.name = entry.name;
        this.stored = Math.max(this.stored, step);
        if (step === this.sent) forget(this.writer);
        askToPersist();
        this.onSaved(null);
      },
      (error: unknown) => {
        this.dirty = true;
        this.onSaved(error);
      },
    );
    saves = Promise.allSettled([saves, saving]).then(() => {});
    return saves;
  }

  /** Saves now, in a way that holds even if the page is gone when this returns. */
  secure(): void {
    this.flush();
    if (!this.ended && this.isBehind) record(this.newEntry(), this.run.snapshot());
  }

  async rename(name: string): Promise<void> {
    this.name = name;
    if (!this.entry) this.dirty = true;
    const saved = this.flush().then(() => {
      // A given name outlasts every save, those that were under way included.
      this.name = name;
      return this.id;
    });
    // Where nothing could be stored, the failed save has said so.
    await rename(this.id, name, saved).catch((error: unknown) => this.entry && Promise.reject(error));
  }

  /** Saves a last time. */
  end(): void {
    this.secure();
    this.ended = true;
    clearTimeout(this.timer);
  }

  private isDue(): boolean {
    return this.dirty && !this.ended && (this.name !== null || this.entry !== null || this.run.info().begun);
  }

  private newEntry(): NewEntry {
    const { name, summary, link, due, held } = this.run.info();
    const { id, writer, sent: step, source, via, run } = this;
    const revision = this.entry?.revision ?? 0;
    const naming = { name: this.name ?? name, isNamed: this.name !== null, source };
    return { id, writer, revision, step, lab: run.lab, ...naming, summary, link, due, held, via, trail: run.trail() };
  }

  /** Saves, and again after `AUTOSAVE_MS` if the run has changed by then. A slow save holds the next one back. */
  private beat(): void {
    if (!this.isDue()) {
      this.timer = undefined;
      return;
    }
    const saving = this.flush();
    this.timer = setTimeout(() => saving.then(() => this.beat()), AUTOSAVE_MS);
  }
}
