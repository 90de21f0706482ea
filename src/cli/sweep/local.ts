/** Does a sweep's runs on this machine's threads. */

import { RunThreads } from './threads';
import type { SweepTracker } from './tracker';

export async function sweepLocally(
  tracker: SweepTracker,
  workers: number | undefined,
  signal: AbortSignal,
): Promise<void> {
  const threads = new RunThreads(workers);
  signal.addEventListener('abort', () => threads.close());
  // The lanes share one iterator, so each run goes to one of them.
  const specs = tracker.open.values();
  const lane = async (): Promise<void> => {
    for (const spec of specs) {
      const isHeld = await tracker.recall(spec);
      if (signal.aborted) return;
      if (!isHeld) await tracker.keep(spec, await threads.run(spec, (share) => tracker.advance(spec, share)));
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
