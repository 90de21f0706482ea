/**
 * Starts the page's trainer worker, and starts it again if it hangs while making its pool. With a debugger attached,
 * Firefox deadlocks about 1 in 30 workers that call `new Worker`.
 */

import { pageModules } from './page-modules';

/** What the worker posts just before it makes its pool, and just after. */
export type StartSignal = 'making-pool' | 'made-pool';

interface TrainerThread {
  /** Messages wait here until the worker is up, so that a second start loses none. */
  post(message: unknown): void;
  terminate(): void;
}

interface Listeners {
  onMessage(message: unknown): void;
  /** The worker could not load or start. */
  onFailure(): void;
}

/** It doubles at each try, so that a slow machine still gets there. */
const FIRST_PATIENCE_MS = 2000;

export function startTrainerThread(
  lab: string,
  { onMessage, onFailure }: Listeners,
  maxWorkers?: number,
): TrainerThread {
  let worker: Worker;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let waiting: unknown[] | null = [];

  function terminate(): void {
    clearTimeout(watchdog);
    worker.terminate();
  }

  function start(patience: number): void {
    const name = [maxWorkers ? `${lab}:${maxWorkers}` : lab, ...pageModules].join(' ');
    worker = new Worker(new URL('./trainer.worker.ts', import.meta.url), { type: 'module', name });
    worker.addEventListener('error', (event) => {
      // Once it is up, an error ends nothing: one in a pool worker rises to here, and the pool replaces that worker.
      if (waiting) {
        clearTimeout(watchdog);
        onFailure();
      } else {
        event.preventDefault();
        console.warn(`A training worker had an error: ${event.message}`);
      }
    });
    worker.addEventListener('message', ({ data }: MessageEvent<StartSignal | object>) => {
      if (data === 'making-pool') {
        watchdog = setTimeout(() => {
          terminate();
          start(2 * patience);
        }, patience);
      } else if (data === 'made-pool') {
        clearTimeout(watchdog);
        for (const message of waiting ?? []) worker.postMessage(message);
        waiting = null;
      } else onMessage(data);
    });
  }

  start(FIRST_PATIENCE_MS);
  return { post: (message) => (waiting ? waiting.push(message) : worker.postMessage(message)), terminate };
}
