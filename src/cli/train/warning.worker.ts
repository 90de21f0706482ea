/** Works out a lab's slow warnings, while `train` goes on in another thread. */
import { parentPort, workerData } from 'node:worker_threads';
import { findLab } from '../../core/lab/lab';
import type { Settings } from '../../core/settings';
import { LABS } from '../../labs/labs';

const { lab, settings } = workerData as { lab: string; settings: Settings };
const command = await findLab(LABS, lab).command?.();
for (const text of command?.slowNotes?.(settings) ?? []) parentPort?.postMessage(text);
