import { Genome } from '../../../core/neural/genome';
import { GA_ROWS, type GaSettings, gaConflict } from '../../../core/optimizers/ga/settings';
import { MAX_SEED } from '../../../core/recipe';
import type { SettingsTable } from '../../../core/settings';
import type { LabRules } from '../../../core/training/evolution';
import { type AttemptSettings, shapeOf } from './attempt';
import type { Start } from './founders';

export type PlatformerSettings = GaSettings &
  AttemptSettings & {
    readonly levelSeed: number;
    readonly start: Start;
  };

/** 80 MB of genomes. */
const MAX_GENES = 10_000_000;

const table: SettingsTable<PlatformerSettings> = {
  rows: {
    ...GA_ROWS,
    levelSeed: {
      kind: 'whole',
      label: 'Level seed',
      meaning: 'Picks the level. Change it in mid-run to see what carries over.',
      default: 42,
      min: 0,
      max: MAX_SEED,
      drawer: 'Task',
    },
    speedBonus: {
      kind: 'choice',
      label: 'Speed bonus',
      meaning: 'Up to 1 point for time left. Paid always, it rewards dying early a little.',
      default: 'always',
      options: { always: 'Always', goal: 'Only at the goal' },
      drawer: 'Task',
    },
    hidden: {
      kind: 'whole',
      label: 'Hidden neurons',
      meaning: 'The size of the layer between the sensors and the buttons.',
      default: 16,
      min: 1,
      max: 256,
      slider: { max: 64, step: 1 },
      restarts: true,
      drawer: 'Agents',
    },
    start: {
      kind: 'choice',
      label: 'Founders',
      meaning: 'Who is in generation 0.',
      default: 'archetypes',
      options: { archetypes: 'Rushers, jumpers and erratics', plain: 'Small random weights' },
      restarts: true,
      drawer: 'Agents',
    },
  },
  presets: { classic: {} },
  conflict(settings) {
    const genes = Genome.length(shapeOf(settings));
    const most = Math.floor(MAX_GENES / genes);
    if (settings.population <= most) return gaConflict(settings);
    return `population must be from 2 to ${most} when a genome has ${genes} genes, not ${settings.population}. Lower population or hidden.`;
  },
};

export const platformerRules: LabRules<PlatformerSettings> = { lab: 'platformer', rules: 1, table };
