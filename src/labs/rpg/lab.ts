import type { Manifest } from '../manifest';

export const arenaLab: Manifest = {
  id: 'rpg',
  title: 'Arena',
  stepper: async () => (await import('./stepper')).arenaStepper,
  page: () => import('./ArenaPage'),
  portrait: async () => (await import('./portrait')).arenaPortrait,
  command: async () => (await import('./command')).arenaCommand,
  lessons: async () => (await import('./lesson-lab/lesson-lab')).lessonLab,
};
