/** Which lessons the person has done. With storage blocked, that is known until the page is closed. */

import { create } from 'zustand';
import { readPreference, writePreference } from '../../persistence/preferences';

const STORAGE_KEY = 'evolarium.lessons';

function stored(): string[] {
  return readPreference(STORAGE_KEY)?.split(',').filter(Boolean) ?? [];
}

export const useDone = create<{ readonly names: readonly string[] }>(() => ({ names: stored() }));

function keep(names: readonly string[]): void {
  useDone.setState({ names });
  writePreference(STORAGE_KEY, names.join());
}

export function markDone(name: string): void {
  // Another tab may have done others.
  keep([...new Set([...useDone.getState().names, ...stored(), name])]);
}

export function forgetDone(): void {
  keep([]);
}
