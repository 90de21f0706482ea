/** Starts the service worker, which fetches the whole app. That waits until the open lab has what it needs. */

/** Leaves the stage time to start moving. */
const PAUSE_MS = 1500;

let asked = false;

/** A lab calls this once it has fetched all that its first run needs. Later calls do nothing. */
export function keepForOffline(): void {
  // Browsers offer service workers only over HTTPS and on the machine's own address.
  if (asked || import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  asked = true;
  setTimeout(async () => {
    try {
      // In a sandboxed frame even reading `serviceWorker` throws.
      await navigator.serviceWorker.register(`${import.meta.env.BASE_URL}service-worker.js`);
    } catch (error) {
      console.warn('Evolarium could not be kept for use offline.', error);
    }
  }, PAUSE_MS);
}
