/**
 * Aria's links. `played=2,5,1` gives the attempts made at each level, from which the page recomputes all the rest.
 * `attempt=3` shows that one in place of the next.
 */
import { InputError } from '../../core/input-error';
import { parseWhole } from '../../core/settings';
import { plural } from '../../core/words';
import { formatLink, parseLink } from '../../persistence/link';
import { MAX_ATTEMPTS } from './model/lesson';
import { type AriaRun, newRun } from './model/run';
import { ariaRules } from './model/settings';

export interface AriaLink {
  /** It has not begun. */
  readonly run: AriaRun;
  readonly played: readonly number[] | null;
  readonly attempt?: number;
}

/** Throws an `InputError` that names what is wrong. */
export function parseAriaLink(query: string): AriaLink {
  const params = new URLSearchParams(query);
  const foreign = ['gen', 'at'].find((key) => params.has(key));
  if (foreign) throw new InputError(`Aria has no generations, so her links take no ${foreign}. Use level and played.`);
  const counts = params.get('played')?.split(',');
  const attempt = params.get('attempt');
  params.delete('played');
  params.delete('attempt');
  const { seed, settings } = parseLink(ariaRules, params.toString()).recipe;
  const run = newRun(seed, settings);
  if (counts && counts.length > run.lessons.length) {
    throw new InputError(
      `played can list at most ${plural(run.lessons.length, 'number')}, one a level, not ${counts.length}.`,
    );
  }
  return {
    run,
    played: counts?.map((text) => parseWhole('Each number in played', text, 0, MAX_ATTEMPTS)) ?? null,
    attempt: attempt === null ? undefined : parseWhole('attempt', attempt, 1, MAX_ATTEMPTS),
  };
}

export function formatAriaLink({ seed, settings }: AriaRun, played?: readonly number[], attempt?: number): string {
  const link = formatLink(ariaRules, { seed, settings, changes: [] });
  if (!played) return link;
  const isEarlier = attempt !== undefined && attempt <= played[settings.level - 1];
  return `${link}&played=${played.join(',').replace(/(,0)+$/, '')}${isEarlier ? `&attempt=${attempt}` : ''}`;
}

export function playedOf({ lessons }: AriaRun): number[] {
  return lessons.map(({ outcomes }) => outcomes.length);
}
