import { vi } from 'vitest';

/** An empty `localStorage`, whose keys are its own properties, as in a browser. */
export function stubLocalStorage(): void {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => Object.assign(items, { [key]: text }),
    removeItem: (key) => delete items[key],
  });
  vi.stubGlobal('localStorage', items);
}
