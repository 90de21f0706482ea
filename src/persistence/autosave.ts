/** Keeps one opening of one run in the database. */

import type { Entry, NewEntry } from '../core/format/entry';
import { newRunId, renameRun } from './database';
import { forget, record } from './journal';
import type { Persistable } from './persistable';
import { askToPersist } from './persistent-storage';

/** A crash is to cost at most two seconds, which includes the time that the write takes. */
export const AUTOSAVE_MS = 1500;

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
  readonly writer = newRunId();
  private readonly run: Persistable;
  private readonly onSaved: (error: unknown) => void;
  private dirty = false;
  /** The steps of the latest entry, and of the latest that the database has taken. */
  private sent = 0;
  private stored = 0;
  private ended = false;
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

  /** The run has just been read from the database. */
  resume(entry: Entry): void {
    this.entry = entry;
    this.name = entry.name;
    this.dirty = false;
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
        this.name = entry.name;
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
    await this.flush();
    // A stored name outlasts every save, those that were under way included.
    this.name = name;
    if (this.entry) await renameRun(this.id, name);
  }

  /** Saves a last time. */
  end(): void {
    this.secure();
    this.ended = true;
    clearTimeout(this.timer);
  }

  private isDue(): boolean {
    return this.dirty && !this.ended && (this.name !== null || this.run.info().begun);
  }

  private newEntry(): NewEntry {
    const { name, summary, link, due, held } = this.run.info();
    const { id, writer, sent: step } = this;
    const revision = this.entry?.revision ?? 0;
    return { id, writer, revision, step, lab: this.run.lab, name: this.name ?? name, summary, link, due, held };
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
