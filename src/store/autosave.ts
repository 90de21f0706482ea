/** Keeps one opening of one run on the shelf. */
import type { Keepable } from './keepable';
import { type Entry, newRunId, renameRun } from './shelf';

/** A crash is to cost at most two seconds, which includes the time that the write takes. */
export const AUTOSAVE_MS = 1500;

/** Every save that this tab has under way, in any lab. */
let saves: Promise<unknown> = Promise.resolve();

/** Settles once the shelf holds all that this tab has sent it. */
export function savesDone(): Promise<unknown> {
  return saves;
}

export class Autosave {
  /** As it was last read or written. Null if the run is not on the shelf. */
  entry: Entry | null = null;
  /** The name that a person or a file gave it. */
  name: string | null = null;
  private readonly writer = newRunId();
  private readonly run: Keepable;
  private readonly onSaved: (error: unknown) => void;
  private dirty = false;
  private ended = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `onSaved` gets null, or why the save failed. */
  constructor(run: Keepable, onSaved: (error: unknown) => void) {
    this.run = run;
    this.onSaved = onSaved;
  }

  /** A run has an id before it is stored, so that a reload after a restart does not resume the run before. */
  get id(): string {
    return this.entry?.id ?? this.writer;
  }

  /** The run has just been read from the shelf. */
  resume(entry: Entry): void {
    this.entry = entry;
    this.name = entry.name;
    this.dirty = false;
  }

  changed(): void {
    this.dirty = true;
    // Never at once: a run that comes from the shelf is heard of just before its entry is.
    this.timer ??= setTimeout(() => this.beat());
  }

  /** Saves now, if there is anything to save. The run is read before this returns. It never fails. */
  flush(): Promise<unknown> {
    if (!this.dirty || this.ended) return saves;
    const { name, summary, link, begun } = this.run.sketch();
    if (!begun && this.name === null) return saves;
    this.dirty = false;
    const { id, writer } = this;
    const revision = this.entry?.revision ?? 0;
    const saving = this.run
      .save({ id, writer, revision, lab: this.run.lab, name: this.name ?? name, summary, link })
      .then(
        (entry) => {
          this.entry = entry;
          this.name = entry.name;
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

  async rename(name: string): Promise<void> {
    await saves;
    this.name = name;
    if (this.entry) return renameRun(this.id, name);
    this.dirty = true;
    await this.flush();
  }

  /** Saves a last time. */
  end(): void {
    this.flush();
    this.ended = true;
    clearTimeout(this.timer);
  }

  /** Saves, and again after `AUTOSAVE_MS` if the run has changed by then. A slow save holds the next one back. */
  private beat(): void {
    const due = this.dirty && (this.name !== null || this.run.sketch().begun);
    if (this.ended || !due) {
      this.timer = undefined;
      return;
    }
    const saving = this.flush();
    this.timer = setTimeout(() => saving.then(() => this.beat()), AUTOSAVE_MS);
  }
}
