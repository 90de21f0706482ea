/** The searches over genomes of a fixed length, and the settings that choose and steer them. */
import type { SettingsTable } from '../settings';
import { type ArchiveSearchSettings, archiveSearch } from './archive-search/archive-search';
import { type CmaSettings, cma } from './cma/cma';
import { ga } from './ga/ga';
import { GA_ROWS, type GaSettings } from './ga/settings';
import type { Optimizer } from './optimizer';
import { randomSearch } from './random/random';

export type OptimizerName = 'ga' | 'cma' | 'archive' | 'random';

export type SearchSettings = GaSettings & CmaSettings & ArchiveSearchSettings & { readonly optimizer: OptimizerName };

export const OPTIMIZERS: Record<OptimizerName, Optimizer<SearchSettings, unknown, object>> = {
  ga,
  cma,
  archive: archiveSearch,
  random: randomSearch,
};

export const SEARCH_ROWS: SettingsTable<SearchSettings>['rows'] = {
  ...GA_ROWS,
  optimizer: {
    kind: 'choice',
    label: 'Optimiser',
    meaning: 'How the next generation is made. Random search is the baseline to beat.',
    default: 'ga',
    options: { ga: 'Genetic algorithm', cma: 'CMA-ES', archive: 'Archive search', random: 'Random search' },
    drawer: 'Optimiser',
  },
  sigma: {
    kind: 'number',
    label: 'First step σ',
    meaning: 'How widely CMA-ES samples when it begins. It then adapts this by itself.',
    default: 0.5,
    min: 0.001,
    max: 10,
    slider: { max: 3, step: 0.05 },
    drawer: 'Optimiser',
  },
  restartAfter: {
    kind: 'number',
    label: 'Restart after',
    meaning: 'Archive search starts again after this many million frames with no new furthest column.',
    default: 5,
    min: 0.01,
    max: 100_000,
    drawer: 'Optimiser',
  },
};
