/** The keys of a link that say how the page looks, and nothing about the run: `show=stage,chart&note=Try%2050`. */
import { quote } from '../core/input-error';
import { plainText, shortened } from '../core/race/names';
import { grouped } from '../core/words';

/** Where a class begins: at the start of the open run, where that stands now, or each with a seed of their own. */
export const STARTS = ['start', 'now', 'own'] as const;
export type Start = (typeof STARTS)[number];

export interface View {
  /** The keys of the cards and settings to show. Null shows everything. */
  readonly show: readonly string[] | null;
  /** A line of plain text above them, or empty. */
  readonly note: string;
  /** In the presenting mode, where the link in its QR code begins. */
  readonly present: Start | null;
}

/** Characters. */
export const MAX_NOTE = 200;
/** Characters, commas included. Every card and setting of the largest lab takes about half of it. */
export const MAX_SHOW = 2000;

const VIEW_PART = /^(show|note|present)(=|$)/;

/** `faults` has a sentence on each part that could not be taken as it stands. */
export function parseView(hash: string): View & { readonly faults: readonly string[] } {
  const params = new URLSearchParams(hash.replace(/^[^?]*/, ''));
  const list = params.getAll('show').join(',');
  const wholeKeys = list.length > MAX_SHOW ? list.slice(0, list.lastIndexOf(',', MAX_SHOW) + 1) : list;
  const show = [...new Set(wholeKeys.split(/[\s,]+/).filter((key) => key !== ''))];
  const note = plainText(params.get('note') ?? '');
  const letters = [...note].length;
  const asked = params.get('present');
  const present = asked === '' || asked === '1' ? 'start' : (STARTS.find((each) => each === asked) ?? null);
  const tooLong = (key: string, most: number, length: number): string | false =>
    length > most &&
    `${key} can be at most ${grouped(most)} characters long, not ${grouped(length)}, so its end is left out.`;
  const faults = [
    tooLong('show', MAX_SHOW, list.length),
    tooLong('note', MAX_NOTE, letters),
    asked !== null && !present && `present must be one of ${STARTS.join(', ')}, not ${quote(asked)}.`,
  ].filter((fault) => fault !== false);
  return { show: show.length > 0 ? show : null, note: shortened(note, MAX_NOTE), present, faults };
}

/** The rest of the query keeps its spelling. */
export function withoutView(query: string): string {
  return query
    .split('&')
    .filter((part) => !VIEW_PART.test(part))
    .join('&');
}

/**
 * The link with this view in place of any that it has. The view goes before `rules`, by which a list of links tells
 * where one ends, and a chat then has no note's full stop or bracket to cut off.
 */
export function withView(hash: string, { show, note, present }: View): string {
  const [, path, query = ''] = /^([^?]*)(?:\?(.*))?$/s.exec(hash) ?? [];
  const [run, ...end] = withoutView(query).split(/(?:^|&)(?=rules=)/);
  const parts = [
    run.startsWith('rules=') ? '' : run,
    show?.length && `show=${show.map(encoded).join(',')}`,
    note && `note=${encoded(note)}`,
    present && `present=${present}`,
    run.startsWith('rules=') && run,
    ...end,
  ].filter(Boolean);
  return parts.length > 0 ? `${path}?${parts.join('&')}` : path;
}

/** With no mark left at which a chat or Markdown would end a link. Unlike `encodeURIComponent`, it takes half an emoji. */
function encoded(text: string): string {
  return String(new URLSearchParams({ _: text }))
    .slice(2)
    .replaceAll('+', '%20')
    .replaceAll('*', '%2A');
}
