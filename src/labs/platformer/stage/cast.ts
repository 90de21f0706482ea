/** How each kind of agent looks. */

import { cached } from '../../../render/canvas/art';
import { type Figure, figure, type Headgear } from '../../../render/figures/agent-art';
import { COLOURS } from '../../../render/palette';
import type { Archetype } from '../model/agent/founders';

const HEADGEAR: Record<Archetype, Headgear> = { rusher: 'quills', jumper: 'ears', erratic: 'antenna' };

export const ghostFigure = cached(
  (archetype: Archetype | null): Figure =>
    figure(COLOURS[archetype ?? 'ghost'], archetype ? HEADGEAR[archetype] : 'none'),
);

/** A founder that is champion wears its archetype's headgear in place of the crown. */
export const championFigure = cached(
  (archetype: Archetype | null): Figure =>
    figure(COLOURS.champion, archetype ? HEADGEAR[archetype] : 'crown', COLOURS[archetype ?? 'champion']),
);

export const rivalFigure = cached((colour: string): Figure => figure(colour, 'none'));
