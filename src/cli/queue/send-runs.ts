/**
 * The sweep's side of the queue. The folder is the only record: each round compares it with the queue, fetches what is
 * done and adds what is missing. So a sweep, a worker or the server may restart at any moment. A job's id is its run's
 * key, so the queue never holds a run twice.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Job, type JobState, Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import * as v from 'valibot';
import { recipeOf } from '../../core/format/sweep';
import { type KeyedSpec, resultFor } from '../sweep/records';
import type { SweepTracker } from '../sweep/tracker';
import { connect, describeFault, parseAddress } from './connection';
import { Failures } from './failures';
import { QUEUE_NAME, QUEUE_PREFIX, tidyQueue } from './jobs';
import { expireSilentLocks, hasWorker, workersOf } from './presence';

const STATES: JobState[] = ['waiting', 'active', 'completed', 'failed'];
const ROUND_MS = 100;
/** Runs in the queue beyond twice those under way. Few, so that sweeps take turns and a killed one leaves little. */
const RUNS_AHEAD = 64;
/** How long there may be no sign of a worker before the sweep says that it waits. */
const IDLE_MS = 2000;
const GIVE_UP_SECONDS = 20;

/** The server's fault, as against the disk's or a worker's. */
class QueueFault extends Error {}

function ask<T>(request: Promise<T>): Promise<T> {
  return request.catch((error) => Promise.reject(new QueueFault(describeFault(error))));
}

export class RunSender {
  private readonly queue: Queue;
  /** By key: the runs that this sweep has put in the queue. A failure from before then may have been mended since. */
  private readonly sent = new Set<string>();
  private readonly failures = new Failures();

  static async open(url: string): Promise<RunSender> {
    const address = parseAddress(url);
    return new RunSender(await connect(address), address.name);
  }

  private constructor(
    private readonly client: Redis,
    private readonly name: string,
  ) {
    // Events repeat each result, and nothing here reads them.
    const streams = { events: { maxLen: 1 } };
    this.queue = new Queue(QUEUE_NAME, { connection: client, prefix: QUEUE_PREFIX, streams });
    // Each fault also fails a round.
    this.queue.on('error', () => null);
  }

  async sweep(tracker: SweepTracker, signal: AbortSignal): Promise<void> {
    let lostAt: number | null = null;
    let seenAt = performance.now();
    let saidWaiting = false;
    try {
      while (tracker.open.size > 0 && !signal.aborted) {
        try {
          await this.round(tracker);
          if (lostAt !== null) tracker.note('The queue is back.');
          lostAt = null;
          if (await ask(hasWorker(this.client))) [seenAt, saidWaiting] = [performance.now(), false];
          if (!saidWaiting && performance.now() - seenAt > IDLE_MS) {
            tracker.note(`Waiting for a worker at ${this.name}. Start one with: evolarium worker --queue URL`);
            saidWaiting = true;
          }
        } catch (error) {
          if (!(error instanceof QueueFault)) throw error;
          const what = `Lost the queue at ${this.name}: ${error.message}.`;
          if (lostAt === null) tracker.note(`${what} Trying again for ${GIVE_UP_SECONDS} seconds.`);
          seenAt = performance.now();
          lostAt ??= seenAt;
          if (seenAt - lostAt > GIVE_UP_SECONDS * 1000) throw new Error(`${what} ${tracker.standing()}`);
        }
        if (tracker.open.size > 0) await sleep(ROUND_MS);
      }
    } finally {
      await this.withdraw(tracker).catch(() => null);
    }
  }

  close(): void {
    this.client.disconnect();
  }

  private async round(tracker: SweepTracker): Promise<void> {
    await ask(expireSilentLocks(this.client));
    const ended = await this.keys('completed', 'failed');
    for (const key of ended) {
      const spec = tracker.open.get(key);
      const job = spec && (await ask(this.queue.getJob(key)));
      if (job) await this.fetch(tracker, spec, job);
    }

    const active = await ask(this.queue.getActiveCount());
    const queued = new Set(await this.keys(...STATES));
    const missing: KeyedSpec[] = [];
    let room = RUNS_AHEAD + 2 * active;
    for (const spec of tracker.open.values()) {
      if (room-- === 0) break;
      if (!queued.has(spec.key) && !(await tracker.recall(spec))) missing.push(spec);
    }
    const jobs = missing.map((spec) => ({ name: 'run', data: recipeOf(spec), opts: { jobId: spec.key } }));
    if (jobs.length > 0) await ask(this.queue.addBulk(jobs));
    for (const { key } of missing) this.sent.add(key);
  }

  /** A result leaves the queue only once it is on the disk. A run that failed is missing again, and so is sent again. */
  private async fetch(tracker: SweepTracker, spec: KeyedSpec, job: Job): Promise<void> {
    // Another sweep may have fetched this run, and a third have added it anew.
    if (!job.finishedOn) return;
    const answer: unknown = job.returnvalue;
    const isAnswer = v.is(v.object({ key: v.literal(spec.key), result: v.unknown() }), answer);
    const result = isAnswer ? resultFor(spec, answer.result) : null;
    if (result) await tracker.keep(spec, result);
    await ask(this.queue.remove(spec.key));
    if (result) this.failures.forgive(job);
    else if (this.sent.has(spec.key)) this.failures.judge(tracker, spec, job, await ask(workersOf(this.client)));
  }

  private keys(...states: JobState[]): Promise<string[]> {
    return ask(this.queue.getRanges(states, 0, -1));
  }

  /** Takes this plan's runs out of the queue. One that is under way is locked: it stays, for the next try to fetch. */
  private async withdraw({ specs }: SweepTracker): Promise<void> {
    const own = new Set(specs.map(({ key }) => key));
    await Promise.all((await this.keys(...STATES)).filter((key) => own.has(key)).map((key) => this.queue.remove(key)));
    await tidyQueue(this.client);
  }
}
