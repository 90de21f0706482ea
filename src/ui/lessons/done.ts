/** Which lessons the person has done. With storage blocked, that is known until the page is closed. */
import { create } from 'zustand';

const STORAGE_KEY = 'evolarium.lessons';

function stored(): string[] | null {
  try {
    return localStorage.getItem(STORAGE_KEY)?.split(',').filter(Boolean) ?? [];
  } catch {
    return null;
  }
}

export const useDone = create<{ readonly names: readonly string[] }>(() => ({ names: stored() ?? [] }));

function keep(names: readonly string[]): void {
  useDone.setState({ names });
  try {
    localStorage.setItem(STORAGE_KEY, names.join());
  } catch {
    // The state above stands in for it.
  }
}

export function markDone(name: string): void {
  // Another tab may have done others.
  keep([...new Set([...useDone.getState().names, ...(stored() ?? []), name])]);
}

export function forgetDone(): void {
  keep([]);
}
