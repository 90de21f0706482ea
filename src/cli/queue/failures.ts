/** What a sweep makes of a job that brought no result. It goes on while any worker may still do its runs. */
import type { Job } from 'bullmq';
import { InputError } from '../../core/input-error';
import type { KeyedSpec } from '../sweep/records';
import type { SweepTracker } from '../sweep/tracker';
import { REFUSAL } from './jobs';

/** One failure may be chance. A worker that still fails after this long is broken. */
const BROKEN_MS = 3000;

export class Failures {
  /** By worker, for those that have failed since their last result. */
  private readonly failing = new Map<string | undefined, { readonly since: number; isBroken: boolean }>();

  forgive({ processedBy }: Job): void {
    this.failing.delete(processedBy);
  }

  /** Names a worker that starts to fail. Throws once it and all of `workers` are broken. */
  judge(tracker: SweepTracker, spec: KeyedSpec, job: Job, workers: readonly string[]): void {
    const fault = describeFailure(spec, job);
    const record = this.failing.get(job.processedBy);
    if (!record) {
      this.failing.set(job.processedBy, { since: performance.now(), isBroken: false });
      tracker.note(`${fault} The run goes back in the queue.`);
      return;
    }
    record.isBroken = performance.now() - record.since > BROKEN_MS;
    if (!record.isBroken || !workers.every((name) => this.failing.get(name)?.isBroken)) return;
    const end = `${fault} No worker can do the runs that are left. ${tracker.standing()}`;
    throw job.failedReason?.startsWith(REFUSAL) ? new InputError(end) : new Error(end);
  }
}

function describeFailure({ variant, seed }: KeyedSpec, { processedBy, failedReason }: Job): string {
  const run = `the run of ${variant.name}, seed ${seed}`;
  const name = processedBy?.replace(/\/(\d+)$/, ' (process $1)');
  const worker = name ? `The worker on ${printable(name)}` : 'A worker';
  if (!failedReason) return `${worker} sent no valid result for ${run}.`;
  if (!failedReason.startsWith(REFUSAL)) {
    return `${worker} failed at ${run}: ${printable(failedReason).replace(/\.$/, '')}.`;
  }
  const reason = printable(failedReason.slice(REFUSAL.length));
  return `${worker} refused ${run}. ${reason} Use one version of Evolarium on every machine.`;
}

/** Words from another machine, on one line and with nothing in them that steers a terminal. */
function printable(text: string): string {
  return text.slice(0, 500).replace(/\p{Cc}+/gu, ' ');
}
