/** A pool worker, in the browser and in Node. */

import workerpool from 'workerpool';
import type { Job } from '../core/training/jobs';
import { doJob } from '../core/training/jobs';
import { buffersOf } from './buffers';
import { loadLab } from './load-lab';

workerpool.worker({
  async load(lab: string) {
    await loadLab(lab);
  },
  async work(lab: string, job: unknown) {
    const result = doJob(await loadLab(lab), job as Job);
    return new workerpool.Transfer(result as object, buffersOf(result));
  },
});
