/** The built-in labs, in the order of the page's tabs. The first opens when the address names none. */
import { ariaLab } from './aria/lab';
import { creatureLab } from './creature/lab';
import type { Manifest } from './manifest';
import { platformerLab } from './platformer/lab';
import { arenaLab } from './rpg/lab';

export const LABS: readonly Manifest[] = [platformerLab, creatureLab, ariaLab, arenaLab];
