/** A pool worker, in the browser and in Node. */
import workerpool from 'workerpool';
import { loadEvolution } from '../labs/evolutions';
import { buffersOf } from './buffers';

workerpool.worker({
  async load(lab: string) {
    await loadEvolution(lab);
  },
  async work(lab: string, job: unknown) {
    const result = (await loadEvolution(lab)).work(job);
    return new workerpool.Transfer(result as object, buffersOf(result));
  },
});
