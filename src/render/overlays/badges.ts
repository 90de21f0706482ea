/** A round sign for each way that an attempt ends. Each has its own symbol, so colour is never the only cue. */
import { ENDINGS, type Ending } from '../../core/platform/engine';
import { type Art, line, oval, sheet } from '../canvas/art';
import { COLOURS } from '../palette';

/** Strokes within a radius of 10. */
const SYMBOLS: Record<Ending, string> = {
  hole: 'M0 -5 V5 M-4.2 1 0 5.2 4.2 1',
  enemy: 'M-3.8 -3.8 3.8 3.8 M3.8 -3.8 -3.8 3.8',
  timeout: 'M0 -5.4 V0.4 L4 3',
  goal: 'M-4.6 0.4 -1.4 3.8 4.6 -3.4',
};

function badges(radius: number): Record<Ending, Art> {
  const reach = radius * 1.2 + 1;
  const arts = sheet(ENDINGS.length, [-reach, -reach, 2 * reach, 2 * reach], (pen, index) => {
    pen.scale(radius / 10, radius / 10);
    oval(pen, '#ffffff', 0, 0, 11.6);
    oval(pen, COLOURS[ENDINGS[index]], 0, 0, 10);
    line(pen, '#ffffff', 2.5, SYMBOLS[ENDINGS[index]]);
  });
  return Object.fromEntries(ENDINGS.map((ending, index) => [ending, arts[index]])) as Record<Ending, Art>;
}

export const SMALL_BADGES = badges(5);
export const LARGE_BADGES = badges(13);
