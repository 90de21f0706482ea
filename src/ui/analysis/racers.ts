/** Generations whose champions are worth racing. Each list is ascending. */
import type { Row } from '../../core/training/row';

export const MAX_RACERS = 6;

export function ascending(generations: Iterable<number>): number[] {
  return [...new Set(generations)].sort((a, b) => a - b);
}

/** From 0 to `latest`. The gaps grow, as most is learned early. */
export function spreadOf(latest: number): number[] {
  if (latest < MAX_RACERS) return Array.from({ length: latest + 1 }, (_, generation) => generation);
  return Array.from({ length: MAX_RACERS }, (_, place) =>
    Math.max(place, Math.round(latest * (place / (MAX_RACERS - 1)) ** 2)),
  );
}

/** The `most` rows in which the best score rose furthest over the row before, where the two generations' scores compare. */
export function leapsOf(
  rows: readonly Row[],
  most: number,
  compare: (before: number, after: number) => boolean,
): number[] {
  const leaps: { generation: number; rise: number }[] = [];
  for (let index = 1; index < rows.length; index++) {
    const rise = rows[index].best - rows[index - 1].best;
    if (rise > 0 && compare(rows[index - 1].generation, rows[index].generation))
      leaps.push({ generation: rows[index].generation, rise });
  }
  leaps.sort((a, b) => b.rise - a.rise);
  return ascending(leaps.slice(0, most).map(({ generation }) => generation));
}
