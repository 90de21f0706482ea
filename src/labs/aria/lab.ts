import type { Manifest } from '../manifest';

export const ariaLab: Manifest = {
  id: 'aria',
  title: 'Aria',
  stepper: async () => (await import('./stepper')).aria,
  page: () => import('./AriaPage'),
  command: async () => (await import('./command')).ariaCommand,
};
