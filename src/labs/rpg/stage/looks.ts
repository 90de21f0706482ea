/** How a monster's stats become a body. Lengths are in the units of its drawing, with the ground at y = 0. */
import { clamp } from '../../../core/maths';
import { integer } from '../../../core/rng';
import { quirksOf } from '../model/names';
import { rankStats, type Stat, type Stats, sharesOf, statsOf, totalOf } from '../model/stats';

export interface Looks {
  /** How much each stat shows, from 0 to 1. */
  readonly shows: Stats;
  readonly scale: number;
  /** Half the body's width and height. */
  readonly rx: number;
  readonly ry: number;
  readonly legs: number;
  readonly eyes: number;
  readonly tail: number;
  readonly ears: boolean;
  readonly skin: string;
  readonly shade: string;
  readonly belly: string;
  /** As shares of `rx` and `ry`, from the body's centre. */
  readonly spots: readonly (readonly [x: number, y: number, radius: number])[];
}

const HUES: Readonly<Record<Stat, number>> = { health: 125, atk: 6, def: 205, magic: 275, mDef: 42 };
/** A stat starts to show at this share of the total, and shows in full at the second. */
const SHOWING = [0.13, 0.38];

export function looksOf(stats: Stats): Looks {
  const shares = sharesOf(stats);
  const shows = statsOf((stat) => clamp((shares[stat] - SHOWING[0]) / (SHOWING[1] - SHOWING[0]), 0, 1));
  const rng = quirksOf(stats, 'looks');
  const hue = HUES[rankStats(stats)[0]] + integer(rng, -20, 20);
  const squat = integer(rng, -7, 7);
  const total = totalOf(stats);
  return {
    shows,
    scale: 0.72 + (0.52 * total) / (total + 70),
    rx: 48 + 28 * shows.health + squat,
    ry: 52 + 16 * shows.health - squat,
    legs: integer(rng, 12, 24),
    eyes: shows.magic > 0.55 ? 3 : rng() < 0.3 ? 1 : 2,
    tail: integer(rng, 20, 44),
    ears: rng() < 0.5,
    skin: `hsl(${hue} 56% 57%)`,
    shade: `hsl(${hue} 50% 42%)`,
    belly: `hsl(${hue + 18} 70% 80%)`,
    spots: Array.from({ length: integer(rng, 2, 5) }, () => [0.3 + 0.42 * rng(), 0.9 * rng() - 0.45, 3 + 4 * rng()]),
  };
}
