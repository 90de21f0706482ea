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

/** The optimisers' labels, for tasks with spots and without. Settings tables share them, and so offer one that comes later. */
export const LABELS: Readonly<Record<'withSpots' | 'withoutSpots', Record<string, string>>> = {
  withSpots: {},
  withoutSpots: {},
};
for (const [name, optimizer] of Object.entries(OPTIMIZERS)) registerOptimizer(name, optimizer);

/** One that comes at run time can have no settings of its own, as tables already have their rows. */
export function registerOptimizer(name: string, optimizer: AnyOptimizer): void {
  Object.assign(OPTIMIZERS, { [name]: optimizer });
  LABELS.withSpots[name] = optimizer.label;
  if (optimizer.needs !== 'spots') LABELS.withoutSpots[name] = optimizer.label;
}

export function optimizerOf(settings: Settings): AnyOptimizer {
  return OPTIMIZERS[String(settings.optimizer)];
}
