/** Light or dark. `data-theme` on the root element always names the one in use, for CSS and for canvases. */

import { useSyncExternalStore } from 'react';
import { readPreference, writePreference } from '../persistence/preferences';

type Theme = 'light' | 'dark';

const STORAGE_KEY = 'evolarium.theme';
const systemDark = matchMedia('(prefers-color-scheme: dark)');
const listeners = new Set<() => void>();
/** Null follows the system. */
let chosen = storedTheme();

export function followTheme(): void {
  // A list of its own: Chromium sends no event to one whose `matches` was read since the change.
  matchMedia(systemDark.media).addEventListener('change', apply);
  apply();
}

/** Choosing the system's own theme goes back to following the system. */
export function chooseTheme(theme: Theme): void {
  chosen = theme === systemTheme() ? null : theme;
  apply();
  writePreference(STORAGE_KEY, chosen);
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, currentTheme);
}

/** The present value of a custom property from `theme.css`, such as `--ink`, for drawing on a canvas. */
export function themeValue(property: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(property).trim();
}

function systemTheme(): Theme {
  return systemDark.matches ? 'dark' : 'light';
}

function currentTheme(): Theme {
  return chosen ?? systemTheme();
}

function storedTheme(): Theme | null {
  const stored = readPreference(STORAGE_KEY);
  return stored === 'light' || stored === 'dark' ? stored : null;
}

function apply(): void {
  document.documentElement.dataset.theme = currentTheme();
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
