import { use, useEffect, useState } from 'react';
import type { Entry } from '../../core/format/entry';
import { ShellContext } from '../shell/shell-context';
import { type Portrayed, portray } from './portrait';

/** Null until the first portraits are there. Those of earlier `entries` stay until the next are. */
export function usePortraits<E extends Entry>(entries: readonly E[] | null): readonly Portrayed<E>[] | null {
  const { labs } = use(ShellContext);
  const [portrayed, setPortrayed] = useState<readonly Portrayed<E>[] | null>(null);
  useEffect(() => {
    let isLatest = true;
    if (entries) void portray(labs, entries).then((all) => isLatest && setPortrayed(all));
    return () => {
      isLatest = false;
    };
  }, [labs, entries]);
  return portrayed;
}

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'long' });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

export function dayOf(savedAt: number): string {
  const [today, yesterday] = [new Date(), new Date()];
  yesterday.setDate(today.getDate() - 1);
  const day = DAY.format(savedAt);
  return day === DAY.format(today) ? 'Today' : day === DAY.format(yesterday) ? 'Yesterday' : day;
}

export function timeOf(savedAt: number): string {
  return TIME.format(savedAt);
}

/** Every word must be somewhere in what the list shows of a run. A number must begin one there, so 7 does not find 17. */
export function matches({ name, labTitle, summary, facts }: Portrayed, search: string): boolean {
  const text = plain([name, labTitle, summary, ...facts].join(' '));
  const numbers: string[] = text.match(/\d+/g) ?? [];
  return plain(search)
    .split(/[\s,]+/)
    .every((word) => (/^\d+$/.test(word) ? numbers.some((each) => each.startsWith(word)) : text.includes(word)));
}

function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
