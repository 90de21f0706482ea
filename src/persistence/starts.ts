/**
 * A run's address moves on as its settings change, and a bookmark does not. What the two still share is a start: the seed
 * and the settings before the first generation or move.
 */
import type { Entry } from '../core/format/entry';
import { digest } from '../core/typed-json';
import { parseRoute } from './link';
import type { Persistable } from './persistable';

/** Picks among saved runs. */
export type Wanted = (entry: Entry) => boolean;

/** A short key, which is the same however a link spells its start. With no seed it stands for the settings alone. */
export function startOf(run: Persistable, query: string): string {
  try {
    const link = run.firstLink(query);
    return digest(new URLSearchParams(query).has('seed') ? link : link.replace(/seed=\d+/, ''));
  } catch {
    // The link of a run from other rules, or from a module that is not there.
    return '';
  }
}

export function beginsAt(run: Persistable, start: string): Wanted {
  return ({ link }) => startOf(run, parseRoute(link).query) === start;
}

/** Those whose settings, with every change made, are those of this start. */
export function endsAt(run: Persistable, start: string): Wanted {
  return ({ link }) => startOf(run, latestSettings(link).toString()) === start;
}

/** A link's query, with each change put in the place of the setting that it changes. */
export function latestSettings(link: string): URLSearchParams {
  const params = new URLSearchParams(parseRoute(link).query);
  for (const change of params.getAll('at')) {
    const [, key, ...value] = change.split(':');
    params.set(key, value.join(':'));
  }
  params.delete('at');
  return params;
}
