/** Does a sweep's runs on this machine's threads. */
import type { Ledger } from './ledger';
import { RunThreads } from './threads';

export async function sweepLocally(ledger: Ledger, workers: number | undefined, signal: AbortSignal): Promise<void> {
  const threads = new RunThreads(workers);
  signal.addEventListener('abort', () => threads.close());
  // The lanes share one iterator, so each run goes to one of them.
  const orders = ledger.open.values();
  const lane = async (): Promise<void> => {
    for (const order of orders) {
      const isHeld = await ledger.recall(order);
      if (signal.aborted) return;
      if (!isHeld) await ledger.keep(order, await threads.run(order, (share) => ledger.advance(order, share)));
    }
  };
  try {
    await Promise.all(Array.from({ length: threads.count }, lane));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await threads.close();
  }
}
