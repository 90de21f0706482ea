/** The species of a run as stacked bands, each next to the one that it split from. */

import { sum } from '../../core/statistics';
import type { Row } from '../../core/training/row';

export type SpeciesRow = Required<Pick<Row, 'generation' | 'lineages' | 'leader'>>;

/** Both from 0 to 1: first to latest generation, and top to bottom of the population. */
export type Point = readonly [x: number, y: number];

interface SpeciesBand {
  readonly id: number;
  /** Comes to a point in the column before its first, and in the one after its last. */
  readonly outline: readonly Point[];
}

interface SpeciesBands {
  readonly bands: readonly SpeciesBand[];
  /** The middle of the champion's species in each column. */
  readonly lead: readonly Point[];
  /** The species of the latest generation, top to bottom, each with the middle of its band. */
  readonly living: readonly {
    readonly id: number;
    readonly parent: number;
    readonly size: number;
    readonly y: number;
  }[];
}

const MOST_COLUMNS = 100;

/** The rows since species have been told apart without a break. Before one, the same ids were other species. */
export function speciesRows(rows: readonly Row[]): SpeciesRow[] {
  return rows.slice(rows.findLastIndex(({ lineages }) => !lineages) + 1) as SpeciesRow[];
}

/** There must be at least one row. A long run is drawn from an even sample, so a brief species may not show. */
export function speciesBands(rows: readonly SpeciesRow[]): SpeciesBands {
  const latest = rows[rows.length - 1];
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(rows.length / MOST_COLUMNS)));
  const sample = rows.filter((row, index) => index % stride === 0 || row === latest);
  // A single generation fills the width.
  const columns = sample.length > 1 ? sample : [latest, latest];
  const first = rows[0].generation;
  const xs =
    sample.length > 1 ? sample.map(({ generation }) => (generation - first) / (latest.generation - first)) : [0, 1];
  const ranks = familyOrder(rows);
  const rankOf = (id: number): number => ranks.get(id) as number;

  const edges = (column: number, id: number): [top: number, bottom: number] => {
    const { lineages } = columns[column];
    const share = (wanted: (rank: number) => boolean): number =>
      sum(lineages.map(([each, , size]) => (wanted(rankOf(each)) ? size : 0))) /
      sum(lineages.map(([, , size]) => size));
    return [share((rank) => rank < rankOf(id)), share((rank) => rank <= rankOf(id))];
  };
  const middle = (column: number, id: number): number => sum(edges(column, id)) / 2;

  const lives = new Map<number, [first: number, last: number]>();
  for (const [column, { lineages }] of columns.entries()) {
    for (const [id] of lineages) lives.set(id, [lives.get(id)?.[0] ?? column, column]);
  }
  const bands = [...lives].map(([id, [born, last]]): SpeciesBand => {
    const tops: Point[] = [];
    const bottoms: Point[] = [];
    for (let column = Math.max(born - 1, 0); column <= Math.min(last + 1, columns.length - 1); column++) {
      const [top, bottom] = edges(column, id);
      tops.push([xs[column], top]);
      bottoms.unshift([xs[column], bottom]);
    }
    return { id, outline: [...tops, ...bottoms] };
  });
  return {
    bands,
    lead: columns.map(({ leader }, column) => [xs[column], middle(column, leader)]),
    living: latest.lineages
      .map(([id, parent, size]) => ({ id, parent, size, y: middle(columns.length - 1, id) }))
      .sort((a, b) => a.y - b.y),
  };
}

/** Each species' place from the top: a parent, then its offshoots, the youngest nearest. */
function familyOrder(rows: readonly SpeciesRow[]): Map<number, number> {
  const offshoots = new Map<number, number[]>([[0, []]]);
  for (const { lineages } of rows) {
    for (const [id, parent] of lineages) {
      if (offshoots.has(id)) continue;
      // Thinned rows can miss a parent that lived briefly.
      (offshoots.get(parent) ?? offshoots.get(0))?.push(id);
      offshoots.set(id, []);
    }
  }
  const ranks = new Map<number, number>();
  const waiting = [0];
  for (let id = waiting.pop(); id !== undefined; id = waiting.pop()) {
    ranks.set(id, ranks.size);
    waiting.push(...(offshoots.get(id) ?? []));
  }
  return ranks;
}
