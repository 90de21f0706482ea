/** The keys of a link that say how the page looks, and nothing about the run: `show=stage,chart&note=Try%2050`. */

export interface View {
  /** The keys of the cards and settings to show. Null shows everything. */
  readonly show: readonly string[] | null;
  /** A line of plain text above them, or empty. */
  readonly note: string;
}

export const WHOLE_VIEW: View = { show: null, note: '' };

const VIEW_PART = /^(show|note)(=|$)/;

export function parseView(hash: string): View {
  const params = new URLSearchParams(hash.replace(/^[^?]*/, ''));
  const show = params.getAll('show').flatMap((list) => list.split(/[\s,]+/).filter((key) => key !== ''));
  return { show: show.length > 0 ? [...new Set(show)] : null, note: params.get('note')?.trim() ?? '' };
}

/** The rest of the query keeps its spelling. */
export function withoutView(query: string): string {
  return query
    .split('&')
    .filter((part) => !VIEW_PART.test(part))
    .join('&');
}

/** The link with this view in place of any that it has. */
export function withView(hash: string, { show, note }: View): string {
  const [, path, query = ''] = /^([^?]*)(?:\?(.*))?$/s.exec(hash) ?? [];
  const parts = [
    withoutView(query),
    show && `show=${show.map(encodeURIComponent).join(',')}`,
    note && `note=${encodeURIComponent(note)}`,
  ].filter(Boolean);
  return parts.length > 0 ? `${path}?${parts.join('&')}` : path;
}
