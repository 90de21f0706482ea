/** Small things that this browser remembers if it may. With storage blocked or full, they last until the page is closed. */

/** Null if there is none, or storage is blocked. */
export function readPreference(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Null removes it. */
export function writePreference(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    // The caller holds the value for this page.
  }
}
