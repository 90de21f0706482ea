/** Does a sweep's runs on this machine's threads. */

import { InputError } from '../../core/input-error';
import { RunThreads } from './threads';
import type { SweepTracker } from './tracker';

export async function sweepLocally(
  tracker: SweepTracker,
  workers: number | undefined,
  signal: AbortSignal,
  modules: readonly string[] = [],
): Promise<void> {
  const threads = new RunThreads(modules, workers);
  signal.addEventListener('abort', () => threads.close());
  // The lanes share one iterator, so each run goes to one of them.
  const specs = tracker.open.values();
  const lane = async (): Promise<void> => {
    for (const spec of specs) {
      const isHeld = await tracker.recall(spec);
      if (signal.aborted) return;
      if (isHeld) continue;
      const result = await threads
        .run(spec, (share) => tracker.advance(spec, share))
        .catch((error) => {
          if (!(error instanceof InputError)) throw error;
          throw new InputError(`In the variant ${spec.variant.name}: ${error.message}\n${tracker.standing()}`);
        });
      await tracker.keep(spec, result);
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
