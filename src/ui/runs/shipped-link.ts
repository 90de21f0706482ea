/** Links to the runs that ship: `#/creature?run=hopper`, and with `at` and `gen` to what has come of one since. */
import { type ShippedRun, shippedPath } from '../../core/lab/shipped';
import { checkLinkLength, SHIPPED_KEY as KEY, spellOutShipped } from '../../persistence/link';
import type { Place, RunManager } from '../../persistence/run-manager';

export function shippedLink({ lab, name }: ShippedRun): string {
  return `#/${lab}?${KEY}=${name}`;
}

export function isShippedLink(query: string): boolean {
  return new URLSearchParams(query).has(KEY);
}

/**
 * Fails with the cause, and still leaves a run open. Once `signal` is aborted, another link has taken over. `place` is
 * what this tab last had at that address, which a teacher's link keeps in this form.
 */
export async function followShipped(
  manager: RunManager,
  runs: readonly ShippedRun[],
  query: string,
  signal: AbortSignal,
  place: Place | null = null,
): Promise<void> {
  try {
    checkLinkLength(query);
    const { run, query: whole } = spellOutShipped(runs, query);
    // A bad link is refused before the file is fetched.
    manager.run.linkOf(whole);
    const isKept = place && (await manager.list().catch(() => [])).some(({ id }) => id === place.run);
    signal.throwIfAborted();
    if (isKept) await manager.follow(whole, place);
    else await manager.open({ file: await downloadShipped(run.name, signal) }, run.title, whole);
  } catch (error) {
    if (signal.aborted) return;
    if (manager.store.getState().open) manager.showAddress();
    else await manager.follow('', null);
    throw error;
  }
}

export async function downloadShipped(name: string, signal: AbortSignal): Promise<Blob> {
  const path = shippedPath(name);
  const response = await fetch(path, { signal }).catch(() => null);
  if (!response?.ok) throw new Error(`${path} could not be fetched. Check that the server is still running.`);
  return response.blob();
}
