let asked = false;

/**
 * Asks the browser not to clear this site's storage when the disk runs short. Firefox puts the question to the person, so
 * it is asked only once there is work to keep, and once a visit. An insecure origin has no `navigator.storage`.
 */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  globalThis.navigator?.storage?.persist?.().catch(() => {});
}
