/** The link that a class gets, but for its view and the page's address. */
import type { SettingsTable } from '../../core/settings';
import { parseRoute } from '../../persistence/link';
import type { Persistable, Shared } from '../../persistence/persistable';
import type { Start } from '../../persistence/view';

/** It names a cell of a grid, which a new run does not have yet. */
const NEEDS_A_PAST = 'breedFrom';

/** Throws an `InputError` if no link can hold the run. */
export function classLink(run: Pick<Persistable, 'info' | 'share'>, table: SettingsTable, start: Start): Shared {
  if (start === 'now') return run.share();
  const { lab, query } = parseRoute(run.info().link);
  // The values stay encoded as they are.
  const parts = new Map<string, string>();
  for (const part of query.split('&')) {
    const [, key, value] = /^at=\d+:([^:]*):(.*)$/.exec(part) ?? /^([^=]*)=(.*)$/.exec(part) ?? [];
    if (key !== NEEDS_A_PAST && (key !== 'seed' || start === 'start')) parts.set(key, value);
  }
  const isUsual = (key: string, value: string): boolean =>
    Object.hasOwn(table.rows, key) && encodeURIComponent(table.rows[key].default) === value;
  const kept = [...parts].flatMap(([key, value]) => (isUsual(key, value) ? [] : `${key}=${value}`));
  return {
    link: `#/${lab}?${kept.join('&')}`,
    opensAt: start === 'own' ? 'the start, with a new seed for each person' : `the start of seed ${parts.get('seed')}`,
  };
}

export function frameCode(url: string): string {
  const source = url.replaceAll('&', '&amp;').replaceAll('"', '%22');
  return `<iframe src="${source}" title="Evolarium" width="800" height="600" style="max-width: 100%; border: 0" allow="clipboard-write; fullscreen"></iframe>`;
}
