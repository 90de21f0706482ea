/** The labs that the page offers, in the order of its navigation. The first opens when the address names none. */
import type { LabPage } from '../ui/shell/lab-page';

export const LAB_PAGES: readonly LabPage[] = [
  { id: 'platformer', title: 'Platformer', load: () => import('./platformer/PlatformerPage') },
  { id: 'creature', title: 'Creatures', load: () => import('./creature/CreaturePage') },
  { id: 'aria', title: 'Aria', load: () => import('./aria/AriaPage') },
  { id: 'rpg', title: 'Arena', load: () => import('./rpg/ArenaPage') },
];
