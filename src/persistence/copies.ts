/**
 * A link, a file or a shipped run that is opened again goes the same way again. Each opening is saved, so that a reload
 * finds it, but one that another saved run has been through is only a copy: lists leave it out, and it is dropped in time.
 */
import type { Entry } from '../core/format/entry';
import { deleteRun } from './database';
import { parseRoute } from './link';

export interface KeptRun extends Entry {
  readonly copies: readonly Entry[];
}

type Way = Pick<Entry, 'link' | 'trail'>;

/** A lab's latest copies stay, for Back and for other tabs. */
export const SPARE_COPIES = 3;

/** Each as `generation:setting:value`, in order. */
export function changesIn(link: string): string[] {
  return new URLSearchParams(parseRoute(link).query).getAll('at');
}

/** Whether `later` is where `run` is, or was there once. */
export function hasPassed(later: Way, run: Way): boolean {
  const [long, short] = [later.trail, run.trail];
  if (!long || long.start !== short?.start) return false;
  const [all, first] = [changesIn(later.link), changesIn(run.link)];
  return (
    short.reached.every((count, index) => count <= long.reached[index]) &&
    long.moves.startsWith(short.moves) &&
    first.every((change, index) => change === all[index]) &&
    all.slice(first.length).every((change) => Number.parseInt(change, 10) > short.reached[0])
  );
}

/** Nothing would be lost with `entry`, its name included. */
function isCopyOf(holder: Entry, entry: Entry): boolean {
  const { name, isNamed, source } = entry;
  const isSameName = name === holder.name || name === `${holder.name} (copy)`;
  const isSameSource = source === holder.source && (name === source || name === `${source} (copy)`);
  return (!isNamed || isSameName || isSameSource) && hasPassed(holder, entry);
}

/** `entries` come latest first, and so does the result. Of two that are alike, the later stays. */
export function withoutCopies(entries: readonly Entry[]): KeptRun[] {
  const copies = new Map<Entry, Entry[]>();
  for (const entry of entries) {
    const runs = [...copies.keys()];
    const holder = runs.find((run) => isCopyOf(run, entry));
    if (holder) {
      copies.get(holder)?.push(entry);
      continue;
    }
    const passed = runs.filter((run) => isCopyOf(entry, run));
    copies.set(
      entry,
      passed.flatMap((run) => [run, ...(copies.get(run) ?? [])]),
    );
    for (const run of passed) copies.delete(run);
  }
  return [...copies].map(([entry, own]) => ({ ...entry, copies: own }));
}

/** Deletes all but the latest copies and the open one. One that has been saved again since it was listed stays. */
export function dropCopies(runs: readonly KeptRun[], openId: string): Promise<unknown> {
  const old = runs
    .flatMap(({ copies }) => copies)
    .filter(({ id }) => id !== openId)
    .sort((a, b) => b.savedAt - a.savedAt)
    .slice(SPARE_COPIES);
  return Promise.allSettled(old.map((entry) => deleteRun(entry.id, entry)));
}
