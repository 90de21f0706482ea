/**
 * Finds the saved runs that a person may be after. It loads only once a lab has some.
 *
 * A run's address moves on as its settings change, and a bookmark does not. What the two still share is a start: see
 * `startOf`.
 */
import type { Entry } from '../core/format/entry';
import { changesIn, dropCopies, hasPassed, withoutCopies } from './copies';
import { parseRoute } from './link';
import { type Persistable, startOf } from './persistable';

/** A run is sought if any of the first four holds for it. */
export interface Sought {
  /** It began at this start. */
  readonly begins?: string;
  /** With every change made, it has the settings of this start. */
  readonly ends?: string;
  /** The person came to it through this start, and it was saved at `since` or later. */
  readonly via?: string;
  /** With every change made, it has this setting at its default. */
  readonly usual?: readonly [key: string, value: string];
  readonly since?: number;
  /** The id of one that is never sought. */
  readonly except?: string;
}

const MAX_OFFERS = 3;

export function isSought(run: Persistable, { begins, ends, via, usual, since = 0, except }: Sought) {
  return ({ id, link, savedAt, via: starts = [] }: Entry): boolean => {
    const latest = latestSettings(link);
    const reasons = [
      begins && startOf(run, parseRoute(link).query) === begins,
      ends && startOf(run, latest.toString()) === ends,
      via && savedAt >= since && starts.includes(via),
      usual && (latest.get(usual[0]) ?? usual[1]) === usual[1],
    ];
    return id !== except && reasons.some(Boolean);
  };
}

/** The run that has this very address, if it is no copy. */
export function runAtLink(entries: readonly Entry[], link: string | null): Entry | undefined {
  return withoutCopies(entries).find((entry) => entry.link === link);
}

/** Gives the way to ask for the offers as they stand: one lapses when the open run catches up with it. Old copies go meanwhile. */
export function offersAmong(entries: readonly Entry[], run: Persistable, sought: Sought, openId: string) {
  const runs = withoutCopies(entries);
  void dropCopies(runs, openId);
  const offers = runs.filter(isSought(run, sought)).filter(({ id }) => id !== openId);
  return (): Entry[] => {
    const open = offers.length > 0 && { link: run.info().link, trail: run.trail() };
    return offers.filter((entry) => open && !hasPassed(open, entry)).slice(0, MAX_OFFERS);
  };
}

/** A link's query, with each change put in the place of the setting that it changes. */
function latestSettings(link: string): URLSearchParams {
  const params = new URLSearchParams(parseRoute(link).query);
  for (const change of changesIn(link)) {
    const [, key, ...value] = change.split(':');
    params.set(key, value.join(':'));
  }
  params.delete('at');
  return params;
}
