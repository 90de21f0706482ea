import { shippedRun } from '../../core/lab/shipped';
import type { Manifest } from '../manifest';

const id = 'creature';

export const creatureLab: Manifest = {
  id,
  title: 'Creatures',
  task: async () => (await import('./task')).creature,
  page: () => import('./CreaturePage'),
  portrait: async () => (await import('./portrait')).creaturePortrait,
  command: async () => (await import('./command')).creatureCommand,
  lessons: async () => (await import('./lesson-lab/lesson-lab')).lessonLab,
  experiments: async () => (await import('./experiments')).creatureExperiments,
  shipped: [
    shippedRun('quadruped', id, 'Quadruped', 200),
    shippedRun('biped', id, 'Biped', 200),
    shippedRun('hopper', id, 'Hopper', 200),
    shippedRun('swimmer', id, 'Swimmer', 200),
    shippedRun('all-terrain', id, 'All-terrain', 300),
  ],
};
