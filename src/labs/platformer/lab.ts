import { shippedRun } from '../../core/lab/shipped';
import type { Manifest } from '../manifest';

const id = 'platformer';

export const platformerLab: Manifest = {
  id,
  title: 'Platformer',
  task: async () => (await import('./task')).platformer,
  page: () => import('./PlatformerPage'),
  portrait: async () => (await import('./portrait')).platformerPortrait,
  command: async () => (await import('./command/command')).platformerCommand,
  lessons: async () => (await import('./lesson-lab/lesson-lab')).lessonLab,
  experiments: async () => (await import('./experiments')).platformerExperiments,
  shipped: [
    shippedRun('generalist', id, 'Generalist', 2050, 'screenedLevels=320', 'validationLevels=2000'),
    shippedRun('pathfinder', id, 'Pathfinder', 3580),
  ],
};
