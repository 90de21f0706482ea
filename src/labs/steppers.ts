/** The labs that the command runs with no pool. Each loads on demand. */
import { InputError, quote } from '../core/input-error';
import type { Stepper } from '../core/stepper';
import { EVOLVING_LABS } from './tasks';

const LOADERS: Record<string, () => Promise<Stepper>> = {
  aria: async () => (await import('./aria/stepper')).aria,
  rpg: async () => (await import('./rpg/stepper')).arenaStepper,
};

/** Null for a lab that evolves a population. Throws if there is no such lab at all. */
export async function loadStepper(lab: string): Promise<Stepper | null> {
  if (Object.hasOwn(LOADERS, lab)) return LOADERS[lab]();
  if (EVOLVING_LABS.includes(lab)) return null;
  const labs = [...EVOLVING_LABS, ...Object.keys(LOADERS)];
  throw new InputError(`There is no lab ${quote(lab)}. The labs are: ${labs.join(', ')}.`);
}
