/** Courses from a seed. Heights, slopes and the widths of gaps grow with the roughness, and at 0 the ground is level. */
import { sinTurns } from '../../../../core/maths';
import { integer, type Rng, stream, streamKey } from '../../../../core/rng';
import { CELL, LEVEL_UNTIL, type Waypoint } from './course';

/** At a roughness of 1: rise over run, metres, and cells. */
const HILL_SLOPE = 0.8;
const RAMP_SLOPE = 0.45;
const STEP_RISE = 0.3;
const HURDLE_HEIGHT = 0.4;
const GAP_CELLS = 4;

interface Pen {
  readonly rng: Rng;
  readonly roughness: number;
  /** Whether the next stretch should climb. */
  climbs(): boolean;
  /** Draws on by so many cells and metres of rise. */
  draw(cells: number, rise: number, gap?: boolean): void;
}

/** From 60% to all of the most that the roughness allows. */
const sized = ({ rng, roughness }: Pen, most: number): number => most * roughness * (0.6 + 0.4 * rng());

/** Half a wave of a cosine. */
function hillside(pen: Pen, direction: number): void {
  const cells = integer(pen.rng, 6, 11);
  const rise = (direction * sized(pen, HILL_SLOPE) * cells * CELL * 2) / Math.PI;
  const share = (cell: number): number => sinTurns(cell / cells / 2 - 0.25) / 2;
  for (let cell = 0; cell < cells; cell++) pen.draw(1, rise * (share(cell + 1) - share(cell)));
}

function ramp(pen: Pen, direction: number): void {
  const cells = integer(pen.rng, 10, 16);
  pen.draw(cells, direction * sized(pen, RAMP_SLOPE) * cells * CELL);
}

/** Each draws one stretch, of a few metres. */
const STRETCHES = {
  hills(pen: Pen): void {
    const direction = pen.climbs() ? 1 : -1;
    hillside(pen, direction);
    hillside(pen, -direction);
  },
  slope: (pen: Pen): void => ramp(pen, 1),
  stairs(pen: Pen): void {
    const rise = (pen.climbs() ? 1 : -1) * sized(pen, STEP_RISE);
    const tread = integer(pen.rng, 3, 5);
    for (let steps = integer(pen.rng, 3, 4); steps > 0; steps--) {
      pen.draw(0, rise);
      pen.draw(tread, 0);
    }
    pen.draw(integer(pen.rng, 1, 3), 0);
  },
  hurdles(pen: Pen): void {
    const height = sized(pen, HURDLE_HEIGHT);
    pen.draw(integer(pen.rng, 2, 6), 0);
    pen.draw(0, height);
    pen.draw(1, 0);
    pen.draw(0, -height);
    pen.draw(integer(pen.rng, 5, 8), 0);
  },
  gaps(pen: Pen): void {
    pen.draw(integer(pen.rng, 2, 6), 0);
    pen.draw(Math.ceil(GAP_CELLS * pen.roughness * (1 - pen.rng())), 0, true);
    pen.draw(integer(pen.rng, 5, 8), 0);
  },
};

export type Landform = keyof typeof STRETCHES | 'mixed';

const MIXED = Object.values({ ...STRETCHES, slope: (pen: Pen) => ramp(pen, pen.climbs() ? 1 : -1) });

/** A course that reaches `length` metres or a little more. A longer one begins the same. */
export function generateWaypoints(landform: Landform, seed: number, roughness: number, length: number): Waypoint[] {
  const rng = stream(streamKey(seed, 0, `course ${landform}`));
  const points: Waypoint[] = [];
  let x = LEVEL_UNTIL;
  let y = 0;
  const pen: Pen = {
    rng,
    roughness,
    // The further from the start's height, the likelier the way back.
    climbs: () => rng() < 0.5 - y / 4,
    draw(cells, rise, gap) {
      if (cells === 0 && rise === 0) return;
      x += cells * CELL;
      y += rise;
      points.push({ x, y, ...(gap && { gap }) });
    },
  };
  // A mix deals every kind once before any comes again.
  let deck: typeof MIXED = [];
  while (x < length) {
    if (deck.length === 0) deck = landform === 'mixed' ? [...MIXED] : [STRETCHES[landform]];
    deck.splice(integer(rng, 0, deck.length - 1), 1)[0](pen);
  }
  return points;
}
