/** The thread in which `train` runs. Any message stops it. */

import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { loadStepper, loadTask } from '../../core/lab/lab';
import { LABS } from '../../labs/labs';
import { loadModules } from '../../workers/load-modules';
import type { Reporter, TrainEvent, TrainOptions } from './driver';
import { trainStepper } from './train-stepper';
import { trainTask } from './train-task';

/** Steps are posted together this often. Waking the main thread for each would take a core from a quick generation. */
const POST_MS = 30;

const { lab, options } = workerData as { lab: string; options: TrainOptions };
const port = parentPort as MessagePort;
const stop = new AbortController();
port.once('message', () => stop.abort()).unref();

const waiting: TrainEvent[] = [];
let postedAt = -Infinity;
function post(): void {
  if (waiting.length === 0) return;
  port.postMessage(waiting.splice(0));
  postedAt = performance.now();
}
const reporter: Reporter = {
  signal: stop.signal,
  tell(event) {
    waiting.push(event);
    if (event.kind !== 'step' || performance.now() - postedAt >= POST_MS) post();
    else if (waiting.length === 1) setTimeout(post, POST_MS);
  },
};

const labs = await loadModules(LABS, options.modules ?? []);
const stepper = await loadStepper(labs, lab);
await (stepper
  ? trainStepper(labs, stepper, options, reporter)
  : trainTask(labs, await loadTask(labs, lab), options, reporter)
).finally(post);
// This ends the thread alone. A pool that is closed in mid-job may start new workers, which would keep it alive.
process.exit();
