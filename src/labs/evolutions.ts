/** The labs that evolve a population in the pool. Each loads on demand. */
import { InputError, quote } from '../core/input-error';
import type { Evolution } from '../core/training/evolution';

const LOADERS: Record<string, () => Promise<Evolution>> = {
  platformer: async () => (await import('./platformer/evolution')).platformer,
  creature: async () => (await import('./creature/evolution')).creature,
};

export const EVOLVING_LABS: readonly string[] = Object.keys(LOADERS);

const loaded = new Map<string, Promise<Evolution>>();

export function loadEvolution(lab: string): Promise<Evolution> {
  if (!Object.hasOwn(LOADERS, lab)) {
    throw new InputError(`There is no lab ${quote(lab)}. The labs are: ${EVOLVING_LABS.join(', ')}.`);
  }
  const evolution = loaded.get(lab) ?? LOADERS[lab]();
  loaded.set(lab, evolution);
  return evolution;
}
