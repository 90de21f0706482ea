/** What a row says about a generation beside its scores: where agents ended, and how alike they are. */
import type { Genome } from '../../../core/neural/genome';
import { ENDINGS, type Ending } from '../../../core/platform/engine';
import type { Results } from './types';

/** A wider level's columns are counted in groups, so that a row stays small. */
const MAX_PLACES = 200;
const COUNTS = 0x8000;
const PAIRS = 32;

export interface Grave {
  /** The first column of its group. */
  readonly column: number;
  readonly ending: Ending;
  readonly count: number;
}

export function columnsToAGrave(width: number): number {
  return Math.ceil(width / MAX_PLACES);
}

/** One number for each place and ending that occurs, from left to right. `readGraves` unpacks them. */
export function countGraves({ endings, endColumns }: Results, width: number): number[] {
  const group = columnsToAGrave(width);
  const counts = new Map<number, number>();
  for (let place = 0; place < endings.length; place++) {
    const key = (endColumns[place] - (endColumns[place] % group)) * ENDINGS.length + endings[place];
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return Array.from(counts, ([key, count]) => key * COUNTS + count).sort((a, b) => a - b);
}

export function readGraves(packed: readonly number[]): Grave[] {
  return packed.map((grave) => {
    const key = Math.floor(grave / COUNTS);
    return { column: Math.floor(key / ENDINGS.length), ending: ENDINGS[key % ENDINGS.length], count: grave % COUNTS };
  });
}

/** The root mean square difference of a gene between two agents, averaged over an even sample of pairs. */
export function diversityOf(genomes: readonly Genome[]): number {
  const half = genomes.length >> 1;
  const pairs = Math.min(PAIRS, half);
  let total = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const place = Math.floor((pair * half) / pairs);
    const first = genomes[place];
    const second = genomes[genomes.length - 1 - place];
    let squares = 0;
    for (let gene = 0; gene < first.length; gene++)
      squares += (first[gene] - second[gene]) * (first[gene] - second[gene]);
    total += Math.sqrt(squares / first.length);
  }
  return total / pairs;
}
