import type { Evolution } from '../core/training/evolution';
import { loadEvolution } from '../labs/evolutions';
import { workerFailure } from './failure';

/** A lab's code is fetched after its worker has started, so that can fail too. */
export function loadLab(lab: string): Promise<Evolution> {
  return loadEvolution(lab).catch((error: unknown) => {
    throw import.meta.env.SSR ? error : workerFailure(error);
  });
}
