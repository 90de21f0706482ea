import { percents } from '../../../core/words';

export const STATS = ['health', 'atk', 'def', 'magic', 'mDef'] as const;

export type Stat = (typeof STATS)[number];
/** Whole numbers, each at least 1. */
export type Stats = Readonly<Record<Stat, number>>;

export const STAT_NAMES: Readonly<Record<Stat, string>> = {
  health: 'Health',
  atk: 'Attack',
  def: 'Defence',
  magic: 'Magic',
  mDef: 'Magic defence',
};

/** Calls `make` in the order of `STATS`. */
export function statsOf(make: (stat: Stat) => number): Stats {
  return { health: make('health'), atk: make('atk'), def: make('def'), magic: make('magic'), mDef: make('mDef') };
}

export function totalOf(stats: Stats): number {
  return stats.health + stats.atk + stats.def + stats.magic + stats.mDef;
}

/** Each stat's part of the total, from 0 to 1. */
export function sharesOf(stats: Stats): Stats {
  const total = totalOf(stats);
  return statsOf((stat) => stats[stat] / total);
}

export function raised(stats: Stats, stat: Stat, by: number): Stats {
  return { ...stats, [stat]: stats[stat] + by };
}

/** Highest first. Equal ones keep the order of `STATS`. */
export function rankStats(stats: Stats): Stat[] {
  return STATS.toSorted((a, b) => stats[b] - stats[a]);
}

/** More than one where they tie. */
export function highestStats(stats: Stats): Stat[] {
  return STATS.filter((stat) => STATS.every((other) => stats[other] <= stats[stat]));
}

/** `sharesOf` in words, which add up to 100%. */
export function statPercents(stats: Stats): Record<Stat, string> {
  const shares = sharesOf(stats);
  const words = percents(STATS.map((stat) => shares[stat]));
  return Object.fromEntries(STATS.map((stat, index) => [stat, words[index]])) as Record<Stat, string>;
}
