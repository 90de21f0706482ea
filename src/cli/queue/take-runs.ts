/** The worker's side of the queue. Runs go in threads, so that this one is free to renew their locks. */
import { once } from 'node:events';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Job, UnrecoverableError, WaitingError, Worker } from 'bullmq';
import type { RunOrder } from '../../core/experiment/plan';
import { messageOf } from '../../core/input-error';
import { RunThreads } from '../sweep/threads';
import { connect, describeFault, parseAddress } from './connection';
import { orderOfJob, QUEUE_NAME, QUEUE_PREFIX, REFUSAL, tidyQueue } from './jobs';

/** A dead worker's run goes to another once its lock has run out and one more check has passed. */
const LOCK_MS = 4000;
const CHECK_MS = 1000;
/** A run that has outlived this many workers is probably what kills them. */
const MAX_LOST_WORKERS = 10;
/** Handing runs back needs the server, which may be gone. */
const LEAVING_MS = 3000;
/** Of results that a killed sweep never fetched. */
const KEPT = { age: 7 * 24 * 3600 };

/** Works until `signal` is aborted, then hands back the runs that are under way. */
export async function takeRuns(url: string, workers: number | undefined, signal: AbortSignal): Promise<void> {
  const address = parseAddress(url);
  const client = await connect(address);
  const threads = new RunThreads(workers);

  const take = async (job: Job, token?: string): Promise<object> => {
    const order = await orderOfJob(job.data).catch((error) => {
      console.error(`Refused a run. ${messageOf(error)}`);
      throw new UnrecoverableError(`${REFUSAL}${messageOf(error)}`);
    });
    try {
      console.error(`Started ${describe(order)}.`);
      const result = await threads.run(order);
      console.error(`Finished ${describe(order)}.`);
      return { key: job.id, result };
    } catch (error) {
      if (!signal.aborted) {
        console.error(`Failed at ${describe(order)}: ${messageOf(error)}`);
        throw error;
      }
      await job.moveToWait(token);
      console.error(`Handed back ${describe(order)}.`);
      throw new WaitingError();
    }
  };
  const worker = new Worker(QUEUE_NAME, take, {
    connection: address.options,
    prefix: QUEUE_PREFIX,
    name: hostname().replace(/[^\w.-]/g, '-'),
    concurrency: threads.count,
    lockDuration: LOCK_MS,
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
  // A server that falls silent is noticed only while an answer is due.
  const pulse = setInterval(() => client.ping().catch(() => null), CHECK_MS);
  note(`Taking runs from the queue at ${address.name}, ${threads.count} at a time. Ctrl-C stops.`);

  if (!signal.aborted) await once(signal, 'abort');
  clearInterval(pulse);
  const left = Promise.all([worker.close(), threads.close()]).then(() => tidyQueue(client));
  await Promise.race([left.catch(() => null), sleep(LEAVING_MS)]);
}

function describe({ lab, seed }: RunOrder): string {
  return `a run of ${lab}, seed ${seed}`;
}
