/** Every optimiser, by its value of the setting `optimizer`. One line here offers a new one to every task. */
import type { Genome } from '../neural/genome';
import type { Settings } from '../settings';
import { archiveSearch } from './archive-search';
import { cma } from './cma';
import { es } from './es';
import { ga } from './ga/ga';
import { mapElites } from './map-elites';
import { neat } from './neat/neat';
import type { Optimizer } from './optimizer';
import { randomSearch } from './random';

const REGISTERED = {
  ga,
  cma,
  es,
  neat,
  'map-elites': mapElites,
  archive: archiveSearch,
  random: randomSearch,
};

export type AnyOptimizer = Optimizer<Settings, unknown, object, Genome>;

export const OPTIMIZERS = REGISTERED as unknown as Readonly<Record<string, AnyOptimizer>>;

export function optimizerOf(settings: Settings): AnyOptimizer {
  return OPTIMIZERS[String(settings.optimizer)];
}
