import type { Manifest } from '../manifest';

export const arenaLab: Manifest = {
  id: 'rpg',
  title: 'Arena',
  stepper: async () => (await import('./stepper')).arenaStepper,
  page: () => import('./ArenaPage'),
  command: async () => (await import('./command')).arenaCommand,
};
