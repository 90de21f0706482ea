/** A pool worker, in the browser and in Node. */
import workerpool from 'workerpool';
import { buffersOf } from './buffers';
import { loadLab } from './load-lab';

workerpool.worker({
  async load(lab: string) {
    await loadLab(lab);
  },
  async work(lab: string, job: unknown) {
    const result = (await loadLab(lab)).work(job);
    return new workerpool.Transfer(result as object, buffersOf(result));
  },
});
