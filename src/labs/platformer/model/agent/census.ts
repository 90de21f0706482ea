import { ENDINGS, type Ending } from '../../../../core/platform/engine';

/** A wider level's columns are counted in groups, so that a row stays small. */
const MAX_PLACES = 200;
const COUNTS = 0x8000;

export interface EndingCount {
  /** The first column of its group. */
  readonly column: number;
  readonly ending: Ending;
  readonly count: number;
}

export function columnsToAGroup(width: number): number {
  return Math.ceil(width / MAX_PLACES);
}

/** One number for each place and ending that occurs, from left to right. `readEndings` unpacks them. */
export function countEndings(endings: Float64Array, endColumns: Float64Array, width: number): number[] {
  const group = columnsToAGroup(width);
  const counts = new Map<number, number>();
  for (let place = 0; place < endings.length; place++) {
    const key = (endColumns[place] - (endColumns[place] % group)) * ENDINGS.length + endings[place];
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return Array.from(counts, ([key, count]) => key * COUNTS + count).sort((a, b) => a - b);
}

export function readEndings(packed: readonly number[]): EndingCount[] {
  return packed.map((spot) => {
    const key = Math.floor(spot / COUNTS);
    return { column: Math.floor(key / ENDINGS.length), ending: ENDINGS[key % ENDINGS.length], count: spot % COUNTS };
  });
}
