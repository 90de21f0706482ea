/** The worker's side of the queue. Runs go in threads, so that this one is free to renew their locks. */

import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Job, UnrecoverableError, Worker } from 'bullmq';
import type { RunSpec } from '../../core/experiment/plan';
import { InputError, messageOf } from '../../core/input-error';
import type { Lab } from '../../core/lab/lab';
import type { Opened } from '../modules';
import { RunThreads } from '../sweep/threads';
import { connect, describeFault, parseAddress } from './connection';
import { FAULT, QUEUE_NAME, QUEUE_PREFIX, REFUSAL, specOfJob, tidyQueue } from './jobs';
import { expireSilentLocks, LOCKS, ownName, signIn, signOut } from './presence';

const CHECK_MS = 1000;
/** A run that has outlived this many workers is probably what kills them. */
const MAX_LOST_WORKERS = 10;
/** A broken worker fails at once. It waits this long each time, so that it does not take every run from the others. */
const FAILING_MS = 1000;
/** Handing runs back needs the server, which may be gone. */
const LEAVING_MS = 3000;
/** Of results that a killed sweep never fetched. */
const KEPT = { age: 7 * 24 * 3600 };

/** Works until `signal` is aborted, then hands back the runs that are under way. */
export async function takeRuns(
  { labs, modules }: Opened<Lab>,
  url: string,
  workers: number | undefined,
  signal: AbortSignal,
): Promise<void> {
  const address = parseAddress(url);
  const client = await connect(address);
  const threads = new RunThreads(modules, workers);
  const name = ownName();

  const attempt = async (job: Job): Promise<object> => {
    const spec = await specOfJob(labs, job.data).catch((error) => {
      console.error(`Refused a run. ${messageOf(error)}`);
      throw new UnrecoverableError(`${REFUSAL}${messageOf(error)}`);
    });
    try {
      console.error(`Started ${describe(spec)}.`);
      const result = await threads.run(spec);
      console.error(`Finished ${describe(spec)}.`);
      return { key: job.id, result };
    } catch (error) {
      const what = describe(spec);
      console.error(signal.aborted ? `Handed back ${what}.` : `Failed at ${what}: ${messageOf(error)}`);
      throw error instanceof InputError ? new UnrecoverableError(`${FAULT}${error.message}`) : error;
    }
  };
  const take = (job: Job): Promise<object> =>
    attempt(job).catch(async (error) => {
      await sleep(FAILING_MS, null, { signal }).catch(() => null);
      // To hand a run back is to drop its job. A sweep that still wants the run adds it again.
      if (signal.aborted) job.opts.removeOnFail = true;
      throw error;
    });
  const worker = new Worker(QUEUE_NAME, take, {
    connection: address.options,
    prefix: QUEUE_PREFIX,
    name,
    concurrency: threads.count,
    ...LOCKS,
    stalledInterval: CHECK_MS,
    maxStalledCount: MAX_LOST_WORKERS,
    runRetryDelay: CHECK_MS,
    removeOnComplete: KEPT,
    removeOnFail: KEPT,
  });

  let lastNote = '';
  const note = (text: string): void => {
    if (text !== lastNote && !signal.aborted) console.error(text);
    lastNote = text;
  };
  const lost = `Lost the queue at ${address.name}. Trying again until it is back.`;
  client.on('close', () => note(lost));
  client.on('ready', () => note('The queue is back.'));
  // An error with a code is the network's, and `lost` covers it.
  worker.on('error', (error) => 'code' in error || lastNote === lost || note(`The queue: ${describeFault(error)}.`));
  // This also notices a server that falls silent, which shows only while an answer is due.
  const beat = () => Promise.allSettled([signIn(client, name), expireSilentLocks(client)]);
  const pulse = setInterval(beat, CHECK_MS);
  await beat();
  note(`Taking runs from the queue at ${address.name}, ${threads.count} at a time. Ctrl-C stops.`);

  if (!signal.aborted) await once(signal, 'abort');
  clearInterval(pulse);
  const left = Promise.all([worker.close(), threads.close(), signOut(client, name)]).then(() => tidyQueue(client));
  await Promise.race([left.catch(() => null), sleep(LEAVING_MS)]);
}

function describe({ lab, seed }: RunSpec): string {
  return `a run of ${lab}, seed ${seed}`;
}
