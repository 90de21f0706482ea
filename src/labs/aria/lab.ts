import type { Manifest } from '../manifest';

export const ariaLab: Manifest = {
  id: 'aria',
  title: 'Aria',
  stepper: async () => (await import('./stepper')).aria,
  page: () => import('./AriaPage'),
  portrait: async () => (await import('./portrait')).ariaPortrait,
  command: async () => (await import('./command')).ariaCommand,
  lessons: async () => (await import('./lesson-lab/lesson-lab')).lessonLab,
};
