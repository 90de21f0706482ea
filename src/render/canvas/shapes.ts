/** Small white shapes, centred on their origin, to be tinted. */
import { line, oval, type Pen, shape, sheet } from './art';

const WHITE = '#ffffff';

const PAINTS: readonly ((pen: Pen) => void)[] = [
  (pen) => oval(pen, WHITE, 0, 0, 4),
  (pen) => line(pen, WHITE, 2, 'M-4 0 a4 4 0 1 0 8 0 a4 4 0 1 0 -8 0'),
  (pen) => shape(pen, WHITE, 'M0 -7 Q1 -1 7 0 Q1 1 0 7 Q-1 1 -7 0 Q-1 -1 0 -7Z'),
  (pen) => shape(pen, WHITE, 'M0 -6 1.8 -2.2 5.8 -1.7 2.8 1.1 3.6 5.1 0 3.1 -3.6 5.1 -2.8 1.1 -5.8 -1.7 -1.8 -2.2Z'),
  (pen) => shape(pen, WHITE, 'M4 0 -3 -4 -3 4Z', WHITE, 1.4),
  (pen) => line(pen, WHITE, 2, 'M-3.5 -4 H3.5 L-3.5 4 H3.5'),
  (pen) => shape(pen, WHITE, 'M-3 -1.8 H3 V1.8 H-3Z'),
];

/** `ARROW` points right. `DOT` and `RING` have a radius of 4. */
export const [DOT, RING, SPARK, STAR, ARROW, SNORE, CONFETTO] = sheet(PAINTS.length, [-8, -8, 16, 16], (pen, index) =>
  PAINTS[index](pen),
);
