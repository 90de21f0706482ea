/** Links to the runs that ship: `#/creature?run=hopper`. */
import { InputError, quote } from '../../core/input-error';
import { type ShippedRun, shippedPath, shippedRunsOf } from '../../labs/shipped';
import type { Keeper } from '../../store/keeper';

const KEY = 'run';

export function shippedLink({ lab, name }: ShippedRun): string {
  return `#/${lab}?${KEY}=${name}`;
}

export function isShippedLink(query: string): boolean {
  return new URLSearchParams(query).has(KEY);
}

/** Fails with the cause, and still leaves a run open. Once `signal` is aborted, another link has taken over. */
export async function followShipped(keeper: Keeper, query: string, signal: AbortSignal): Promise<void> {
  try {
    const { name, title } = shippedRunAt(keeper.run.lab, query);
    await keeper.open({ file: await download(shippedPath(name), signal) }, title);
  } catch (error) {
    if (signal.aborted) return;
    if (keeper.store.getState().open) keeper.showAddress();
    else await keeper.follow('', null);
    throw error;
  }
}

function shippedRunAt(lab: string, query: string): ShippedRun {
  const params = new URLSearchParams(query);
  const other = [...params.keys()].find((key) => key !== KEY);
  if (other !== undefined) throw new InputError(`A link with ${KEY} takes no other key, and has ${quote(other)}.`);
  const name = params.get(KEY) ?? '';
  const runs = shippedRunsOf(lab);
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
