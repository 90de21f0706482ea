import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../core/input-error';
import type { Settings } from '../../core/settings';
import type { CommandLab } from '../lab-command';
import type { Reporter } from './driver';

/** The build puts it beside the script of the training's thread. */
const SCRIPT = 'warning.worker.js';

/** Tells the lab's `slowNotes` as they come. It resolves after the last, or at a stop. */
export async function tellSlowNotes(lab: CommandLab, settings: Settings, { signal, tell }: Reporter): Promise<void> {
  if (!(await lab.command?.())?.slowNotes?.(settings) || signal.aborted) return;
  const thread = new Worker(fileURLToPath(new URL(SCRIPT, import.meta.url)), { workerData: { lab: lab.id, settings } });
  signal.addEventListener('abort', () => thread.terminate());
  thread.on('message', (text: string) => tell({ kind: 'log', text }));
  thread.on('error', (error) =>
    tell({ kind: 'log', text: `note: The settings were not checked: ${messageOf(error)}` }),
  );
  await new Promise((resolve) => thread.once('exit', resolve));
}
