/**
 * A browser may freeze a page that is left, to show it again on Back. Safari then keeps the locks of its unfinished
 * transactions, and every later page waits for them for ever. So a page lets go of storage as it is frozen, and loads
 * again if it comes back. The journal holds what was unsaved.
 */

const stops = new Set<() => void>();
let frozen = false;

// A worker hears neither event. Its page ends it.
globalThis.addEventListener?.('pagehide', ({ persisted }) => {
  if (!persisted) return;
  frozen = true;
  for (const stop of stops) stop();
  addEventListener('pageshow', () => location.reload());
});

export function isFrozen(): boolean {
  return frozen;
}

/** Returns the way to take it back. */
export function onFreeze(stop: () => void): () => void {
  stops.add(stop);
  return () => stops.delete(stop);
}
