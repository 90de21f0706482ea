/** `train`'s main thread. It only prints and writes the file, so it hears Ctrl-C however long the training is busy. */
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { InputError, messageOf } from '../../core/input-error';
import { writeWhole } from '../files/files';
import { printJson, show } from '../terminal/options';
import { Progress } from '../terminal/progress';
import { stopSignal } from '../terminal/stop-signal';
import type { TrainEvent, TrainOptions } from './driver';

/** The build puts it beside the command's script. */
const SCRIPT = 'train.worker.js';

export async function trainInThread(lab: string, options: TrainOptions): Promise<void> {
  const { out = '', json } = options;
  const signal = stopSignal();
  const progress = new Progress(!json);
  const thread = new Worker(fileURLToPath(new URL(SCRIPT, import.meta.url)), { workerData: { lab, options } });
  signal.addEventListener('abort', () => {
    if (signal.reason === 'SIGINT') progress.log('Stopping. Ctrl-C again ends at once, without saving.');
    thread.postMessage('stop');
  });

  let summary: Record<string, unknown> = {};
  let saving = Promise.resolve();
  const hear = (event: TrainEvent): void => {
    if (event.kind === 'log') progress.log(event.text);
    else if (event.kind === 'summary') summary = event.summary;
    else if (event.kind === 'save') {
      // Only the last save must succeed: a disk that was full may have room again.
      saving = saving
        .catch((error) => progress.log(`Could not save, and trying again: ${messageOf(error)}`))
        .then(() => writeWhole(out, event.text));
      saving.catch(() => null);
    } else if (json) printJson(event.line);
    else progress.update(event.share, event.note);
  };
  thread.on('message', (events: TrainEvent[]) => events.forEach(hear));

  // Messages may still be on their way after an error, but not after the exit.
  let failure: Error | undefined;
  thread.on('error', (error: Error) => (failure = error));
  await new Promise((resolve) => thread.once('exit', resolve));
  await saving.finally(() => progress.stop());
  // An error loses its class between threads.
  if (failure) throw failure.name === 'InputError' ? new InputError(failure.message) : failure;
  printSummary(summary, json);
}

function printSummary(summary: Record<string, unknown>, json = false): void {
  if (json) printJson({ summary: true, ...summary });
  else
    for (const [key, value] of Object.entries(summary)) {
      const name = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
      console.log(`${name.padEnd(14)}${show(value)}`);
    }
}
