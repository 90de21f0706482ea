/** How each kind of agent looks. */
import { type Figure, figure, type Headgear } from '../../../render/agent-art';
import { cached } from '../../../render/art';
import { COLOURS } from '../../../render/palette';
import type { Archetype } from '../model/founders';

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
