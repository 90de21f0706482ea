import type { LabRules, SettingsTable } from '../../../core/settings';

export type PlayerName = 'attack' | 'magic' | 'balanced' | 'adaptive';

export type ArenaSettings = {
  readonly counter: boolean;
  readonly fitness: 'sum' | 'duel';
  readonly player: PlayerName;
};

export const PLAYER_NAMES: Readonly<Record<PlayerName, string>> = {
  attack: 'Attack only',
  magic: 'Magic only',
  balanced: 'Balanced',
  adaptive: 'Adaptive',
};

const table: SettingsTable<ArenaSettings> = {
  rows: {
    counter: {
      kind: 'switch',
      label: 'Counter rule',
      meaning: 'In the sum of stats, one that counters a high stat of yours counts twice.',
      default: true,
    },
    fitness: {
      kind: 'choice',
      label: 'Fitness',
      meaning: 'Rank monsters by the sum of their stats, or by simulated duels against your stats and habits.',
      default: 'sum',
      options: { sum: 'Sum of stats', duel: 'Duel' },
    },
    player: {
      kind: 'choice',
      label: 'Scripted player',
      meaning: 'Who fights and spends the points when you do not.',
      default: 'balanced',
      options: PLAYER_NAMES,
    },
  },
  presets: {},
  conflict: () => null,
};

export const arenaRules: LabRules<ArenaSettings> = { lab: 'rpg', rules: 1, table };
