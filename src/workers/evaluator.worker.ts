/** A pool worker, in the browser and in Node. */

import workerpool from 'workerpool';
import type { Job } from '../core/training/jobs';
import { doJob } from '../core/training/jobs';
import { LABS } from '../labs/labs';
import { buffersOf } from './buffers';
import { loadLab } from './load-lab';

workerpool.worker({
  async load(lab: string, modules: readonly string[]) {
    await loadLab(LABS, lab, modules);
  },
  async work(lab: string, job: unknown, modules: readonly string[]) {
    const result = await doJob(await loadLab(LABS, lab, modules), job as Job);
    return new workerpool.Transfer(result as object, buffersOf(result));
  },
});
