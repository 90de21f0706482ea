/** What a sweep makes of a job that brought no result. It goes on while any worker may still do its runs. */
import type { Job } from 'bullmq';
import { InputError } from '../../core/input-error';
import type { KeyedSpec } from '../sweep/records';
import type { SweepTracker } from '../sweep/tracker';
import { FAULT, REFUSAL } from './jobs';

/** One failure may be chance. A worker that still fails after this long is broken. */
const BROKEN_MS = 3000;

export class Failures {
  /** By worker, for those that have failed since their last result. */
  private readonly failing = new Map<string | undefined, { readonly since: number; readonly isBroken: boolean }>();

  forgive({ processedBy }: Job): void {
    this.failing.delete(processedBy);
  }

  /** Names a worker that starts to fail. Throws once it and all of `workers` are broken. */
  judge(tracker: SweepTracker, spec: KeyedSpec, job: Job, workers: readonly string[]): void {
    const fault = describeFailure(spec, job);
    const [isRefusal, isFault] = [REFUSAL, FAULT].map((sign) => job.failedReason?.startsWith(sign));
    const known = this.failing.get(job.processedBy);
    const since = known?.since ?? performance.now();
    // A module's fault is no chance. Another worker's copy may still be sound.
    const isBroken = isFault || performance.now() - since > BROKEN_MS;
    this.failing.set(job.processedBy, { since, isBroken });
    if (isBroken && workers.every((name) => this.failing.get(name)?.isBroken)) {
      const end = `${fault} No worker can do the runs that are left. ${tracker.standing()}`;
      throw isRefusal || isFault ? new InputError(end) : new Error(end);
    }
    if (!known) tracker.note(`${fault} The run goes back in the queue.`);
  }
}

function describeFailure({ variant, seed }: KeyedSpec, { processedBy, failedReason }: Job): string {
  const run = `the run of ${variant.name}, seed ${seed}`;
  const name = processedBy?.replace(/\/(\d+)$/, ' (process $1)');
  const worker = name ? `The worker on ${printable(name)}` : 'A worker';
  if (!failedReason) return `${worker} sent no valid result for ${run}.`;
  if (!failedReason.startsWith(REFUSAL)) {
    return `${worker} failed at ${run}: ${printable(failedReason.replace(FAULT, '')).replace(/\.$/, '')}.`;
  }
  const reason = printable(failedReason.slice(REFUSAL.length));
  return `${worker} refused ${run}. ${reason} Use one version of Evolarium${variant.modules ? ', and the same modules,' : ''} on every machine.`;
}

/** Words from another machine, on one line and with nothing in them that steers a terminal. */
function printable(text: string): string {
  return text.slice(0, 1000).replace(/\p{Cc}+/gu, ' ');
}
