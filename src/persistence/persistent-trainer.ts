/** Reads and writes a trainer's runs. It works in the trainer's own thread, as a large run would stall the page. */
import type { Entry, NewEntry } from '../core/format/entry';
import type { Recipe } from '../core/recipe';
import type { LabTypes } from '../core/training/lab-types';
import type { Fork, Overview, Ticket, Trainer } from '../workers/trainer';
import { summaryOf } from './persistable';
import { fileOf, readSource, type SavedSource } from './saved-source';
import { writeRun } from './stored-runs';

/** Where a run comes from: a file, this browser's database, or a generation of the open run. */
export type Source = SavedSource | Fork;

export interface PersistentTrainer<L extends LabTypes> extends Omit<Trainer<L>, 'prepare' | 'saved'> {
  /** See `Trainer`. `entry` is there if the run came from the database. */
  prepare(ticket: Ticket, source: Source): Promise<Overview<L> & { entry?: Entry }>;
  /** Puts the run in the database, as it is at the moment of the call. That may be further than the page has heard. */
  save(recipe: Recipe<L['settings']>, newEntry: NewEntry): Promise<Entry>;
  file(recipe: Recipe<L['settings']>): Promise<Blob>;
}

export function withPersistence<L extends LabTypes>({ prepare, saved, ...rest }: Trainer<L>): PersistentTrainer<L> {
  return {
    ...rest,
    async prepare(ticket, source) {
      if ('fork' in source) return prepare(ticket, source);
      const reading = readSource(source);
      const overview = await prepare(ticket, { saved: reading.then((read) => read.saved) });
      return { ...overview, entry: (await reading).entry };
    },
    async save(recipe, newEntry) {
      const run = saved(recipe);
      return writeRun({ ...newEntry, summary: summaryOf(run.generations) }, run);
    },
    file: async (recipe) => fileOf(saved(recipe)),
  };
}
