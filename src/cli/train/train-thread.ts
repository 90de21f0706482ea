/** `train`'s main thread. It only prints and writes the file, so it hears Ctrl-C however long the training is busy. */
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../core/input-error';
import { type Lab, loadTask } from '../../core/lab/lab';
import { fromThread } from '../../workers/pool-error';
import { writeWhole } from '../files/files';
import { printJson, show } from '../terminal/options';
import { Progress } from '../terminal/progress';
import { stopSignal } from '../terminal/stop-signal';
import type { TrainEvent, TrainOptions } from './driver';

/** The build puts it beside the command's script. */
const SCRIPT = 'train.worker.js';
/** After a stop, a user's code has this long to give the thread back. */
const PATIENCE_MS = 1000;

export async function trainInThread(labs: readonly Lab[], lab: string, options: TrainOptions): Promise<void> {
  const { out = '', json } = options;
  const signal = stopSignal();
  const progress = new Progress(!json);
  const thread = new Worker(fileURLToPath(new URL(SCRIPT, import.meta.url)), { workerData: { lab, options } });
  let isAtRisk = true;
  let snapshot: Uint8Array | undefined;
  let deadline: NodeJS.Timeout | undefined;
  const watch = (): void => {
    clearTimeout(deadline);
    if (!signal.aborted || !isAtRisk || !options.modules?.length) return;
    deadline = setTimeout(() => thread.terminate(), PATIENCE_MS).unref();
  };
  signal.addEventListener('abort', () => {
    if (signal.reason === 'SIGINT') progress.log('Stopping. Ctrl-C again ends at once, without saving.');
    thread.postMessage('stop');
    watch();
  });

  let summary: Record<string, unknown> | undefined;
  let isSaved = false;
  let saving = Promise.resolve();
  const hear = (event: TrainEvent): void => {
    if (event.kind === 'log') progress.log(event.text);
    else if (event.kind === 'summary') summary = event.summary;
    else if (event.kind === 'risk') {
      isAtRisk = event.isAtRisk;
      if (isAtRisk) snapshot = event.snapshot;
      watch();
    } else if (event.kind === 'save') {
      isSaved = true;
      // Only the last save must succeed: a disk that was full may have room again.
      saving = saving
        .catch((error) => progress.log(`Could not save, and trying again: ${messageOf(error)}`))
        .then(() => writeWhole(out, event.text));
      saving.catch(() => null);
    } else if (json && event.kind === 'step') printJson(event.line);
    else progress.update(event.share, event.note);
  };
  thread.on('message', (events: TrainEvent[]) => events.forEach(hear));

  // Messages may still be on their way after an error, but not after the exit.
  let failure: Error | undefined;
  thread.on('error', (error: Error) => (failure = error));
  await new Promise((resolve) => thread.once('exit', resolve));
  const isCutShort = !summary && !failure;
  if (isCutShort && !signal.aborted) failure = new Error('A module has ended the training, as process.exit does.');
  try {
    if (isCutShort && snapshot) {
      const { lastEvents } = await import('./train-task');
      for (const event of lastEvents(await loadTask(labs, lab), snapshot, options)) hear(event);
    }
  } finally {
    await saving.finally(() => progress.stop());
  }
  if (failure || !summary) {
    if (isSaved) console.error(`The run so far is in ${out}.`);
    throw fromThread(failure ?? new Error('Stopped while a function of a module had not returned.'));
  }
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
