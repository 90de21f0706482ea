/**
 * Each lab's line-up for a race, in an IndexedDB database of its own. Each entrant is a record, and a tab writes only
 * what it has changed, so two tabs lose none of each other's.
 */
import type { DBSchema, IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { KEPT_CHOICES, KEPT_ENTRANT } from '../core/format/line-up';
import type { Choices } from '../core/race/conditions';
import type { Named } from '../core/race/standings';
import type { EntryAnswer, EntrySource } from '../workers/race';
import { connect } from './connection';

/** With neither, it is still to be worked out from its source. */
interface Outcome {
  readonly answer?: EntryAnswer;
  readonly error?: string;
}

interface KeptEntrant extends Named {
  readonly id: number;
  readonly source: EntrySource;
}

interface Schema extends DBSchema {
  entrants: { key: [lab: string, id: number]; value: KeptEntrant & { readonly outcome?: Outcome & { build: string } } };
  choices: { key: string; value: Choices };
}

/** A script of the page is named by its content. */
const BUILD = import.meta.url;

/** Calls take effect in their order. */
async function withDatabase<T>(use: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const db = await connect<Schema>('evolarium-races', {
    upgrade(fresh) {
      fresh.createObjectStore('entrants');
      fresh.createObjectStore('choices');
    },
  });
  return use(db).finally(() => db.close());
}

/** In the order of entry. A damaged record is passed over, and the rest still count. */
export async function readLineUp(lab: string): Promise<{ entries: (KeptEntrant & Outcome)[]; choices?: Choices }> {
  const [stored, choices] = await withDatabase((db) =>
    Promise.all([db.getAll('entrants', IDBKeyRange.bound([lab, 0], [lab, Infinity])), db.get('choices', lab)]),
  );
  const entries = stored
    .filter((entrant) => v.safeParse(KEPT_ENTRANT, entrant).success)
    .map(({ id, name, run, source, outcome }) => ({
      ...{ id, name, run, source },
      ...(outcome?.build === BUILD && { answer: outcome.answer, error: outcome.error }),
    }));
  return { entries, choices: v.is(KEPT_CHOICES, choices) ? choices : undefined };
}

export function addEntrant(lab: string, { id, name, run, source }: KeptEntrant): Promise<unknown> {
  return withDatabase((db) => db.put('entrants', { id, name, run, source }, [lab, id]));
}

/** One that has been removed stays so. Its file is the stored one, since the one on the disk may have gone. */
export function changeEntrant(lab: string, id: number, change: { name: string } | Outcome): Promise<unknown> {
  const fields = 'name' in change ? change : { outcome: { ...change, build: BUILD } };
  return withDatabase((db) => {
    const { store, done } = db.transaction('entrants', 'readwrite');
    const changing = store.get([lab, id]).then((kept) => kept && store.put({ ...kept, ...fields }, [lab, id]));
    return Promise.all([changing, done]);
  });
}

export function removeEntrants(lab: string, ids: readonly number[]): Promise<unknown> {
  return withDatabase((db) => {
    const { store, done } = db.transaction('entrants', 'readwrite');
    return Promise.all([...ids.map((id) => store.delete([lab, id])), done]);
  });
}

export function writeChoices(lab: string, choices: Choices): Promise<unknown> {
  return withDatabase((db) => db.put('choices', choices, lab));
}
