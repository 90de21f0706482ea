/** Does a sweep's runs on this machine's threads. */
import type { Ledger } from './ledger';
import { RunThreads } from './threads';

export async function sweepLocally(ledger: Ledger, workers: number | undefined, signal: AbortSignal): Promise<void> {
  const threads = new RunThreads(workers);
  signal.addEventListener('abort', () => threads.close());
  // The lanes share one iterator, so each run goes to one of them.
  const specs = ledger.open.values();
  const lane = async (): Promise<void> => {
    for (const spec of specs) {
      const isHeld = await ledger.recall(spec);
      if (signal.aborted) return;
      if (!isHeld) await ledger.keep(spec, await threads.run(spec, (share) => ledger.advance(spec, share)));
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
