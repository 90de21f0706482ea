/** The thread in which `train` runs. Any message stops it. */

import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { loadStepper, loadTask } from '../../core/lab/lab';
import { LABS } from '../../labs/labs';
import type { Reporter, TrainOptions } from './driver';
import { trainStepper } from './train-stepper';
import { trainTask } from './train-task';

const { lab, options } = workerData as { lab: string; options: TrainOptions };
const port = parentPort as MessagePort;
const stop = new AbortController();
port.once('message', () => stop.abort()).unref();
const reporter: Reporter = { signal: stop.signal, tell: (event) => port.postMessage(event) };

const stepper = await loadStepper(LABS, lab);
await (stepper
  ? trainStepper(LABS, stepper, options, reporter)
  : trainTask(LABS, await loadTask(LABS, lab), options, reporter));
// This ends the thread alone. A pool that is closed in mid-job may start new workers, which would keep it alive.
process.exit();
