/** Links to the runs that ship: `#/creature?run=hopper`, and with `at` and `gen` to what has come of one since. */
import { InputError, quote } from '../../core/input-error';
import { type ShippedRun, shippedPath } from '../../core/lab/shipped';
import { checkLinkLength, SHIPPED_KEY as KEY } from '../../persistence/link';
import type { RunManager } from '../../persistence/run-manager';

/** Those that leave the shipped run's own recipe as it is. */
const FURTHER_KEYS = ['at', 'gen', 'gait', 'tour', 'rules'];

export function shippedLink({ lab, name }: ShippedRun): string {
  return `#/${lab}?${KEY}=${name}`;
}

export function isShippedLink(query: string): boolean {
  return new URLSearchParams(query).has(KEY);
}

/** Fails with the cause, and still leaves a run open. Once `signal` is aborted, another link has taken over. */
export async function followShipped(
  manager: RunManager,
  runs: readonly ShippedRun[],
  query: string,
  signal: AbortSignal,
): Promise<void> {
  try {
    checkLinkLength(query);
    const params = new URLSearchParams(query);
    const run = shippedRunAt(runs, params);
    params.delete(KEY);
    const whole = `${run.query}&${params}`;
    // A bad link is refused before the file is fetched.
    manager.run.linkOf(whole);
    await manager.open({ file: await download(shippedPath(run.name), signal) }, run.title, whole);
  } catch (error) {
    if (signal.aborted) return;
    if (manager.store.getState().open) manager.showAddress();
    else await manager.follow('', null);
    throw error;
  }
}

function shippedRunAt(runs: readonly ShippedRun[], params: URLSearchParams): ShippedRun {
  const other = [...params.keys()].find((key) => key !== KEY && !FURTHER_KEYS.includes(key));
  if (other !== undefined) {
    throw new InputError(
      `A link with ${KEY} takes only ${FURTHER_KEYS.join(', ')} beside it, and has ${quote(other)}.`,
    );
  }
  const name = params.get(KEY) ?? '';
  const found = runs.find((run) => run.name === name);
  if (found) return found;
  const names = runs.map((run) => run.name).join(', ') || 'none';
  throw new InputError(`No run named ${quote(name)} ships with this lab. It has: ${names}.`);
}

async function download(path: string, signal: AbortSignal): Promise<Blob> {
  const response = await fetch(path, { signal }).catch(() => null);
  if (!response?.ok) throw new Error(`${path} could not be fetched. Check that the server is still running.`);
  return response.blob();
}
