/** All are scored at once, but the stage has only so many colours. So a class is shown in heats, the best first. */
import type { LabTypes } from '../../core/training/lab-types';
import { ENTRANT_COLOURS } from '../../render/palette';
import type { Race } from './line-up';
import type { Starter } from './race-lab';

const HEAT_SIZE = ENTRANT_COLOURS.length;

interface Heat<L extends LabTypes> {
  readonly title: string;
  /** In the order of entry, which gives no result away. */
  readonly starters: readonly Starter<L>[];
}

export function heatsOf<L extends LabTypes>({ entries, scenes, standings }: Race): Heat<L>[] {
  const ranked = standings.toSorted((a, b) => Number(a.place === null) - Number(b.place === null));
  return Array.from({ length: Math.ceil(ranked.length / HEAT_SIZE) }, (_, heat) => {
    const first = heat * HEAT_SIZE;
    const own = ranked.slice(first, first + HEAT_SIZE);
    const starters = entries.flatMap(({ name, colour }, index) =>
      own
        .filter((standing) => standing.name === name)
        .map(({ place, score }) => ({ name, colour, place, score, scene: scenes[index] as L['scene'] })),
    );
    const areApart = new Set(starters.map(({ colour }) => colour)).size === starters.length;
    const rest = own.length === 1 ? `Place ${first + 1}` : `Places ${first + 1}–${first + own.length}`;
    return {
      title: heat === 0 ? `The best ${own.length}` : rest,
      starters: areApart ? starters : starters.map((each, index) => ({ ...each, colour: ENTRANT_COLOURS[index] })),
    };
  });
}
