/** What the map of endings shows, apart from how it is drawn. */
import type { Ending } from '../../../../core/platform/engine';
import { columnsToAGroup, type EndingCount, readEndings } from '../../model/agent/census';
import type { PlatformerRow } from '../../model/types';

/** As many as have room for a mark whose shape can be told. */
export const MAP_ROWS = 40;

export const ENDING_NAMES: Record<Ending, string> = {
  hole: 'Hole',
  enemy: 'Enemy',
  timeout: 'Out of time',
  goal: 'Goal',
};

const DEEDS: Record<Ending, string> = {
  hole: 'fell into a hole',
  enemy: 'ran into an enemy',
  timeout: 'ran out of time',
  goal: 'reached the goal',
};

export interface Census {
  readonly generation: number;
  readonly endings: readonly EndingCount[];
  readonly population: number;
}

export function censusOf({ generation, graves: packed }: PlatformerRow): Census {
  const endings = readEndings(packed);
  return { generation, endings, population: endings.reduce((sum, { count }) => sum + count, 0) };
}

/** An even sample with the first and the latest. Its stride doubles, so that rows hold still as the run grows. */
export function sampleRows(rows: readonly PlatformerRow[]): PlatformerRow[] {
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(rows.length / (MAP_ROWS - 1))));
  return rows.filter((_, index) => index % stride === 0 || index === rows.length - 1);
}

/** The index of the last row that is not after `generation`. */
export function placeOf(rows: readonly { readonly generation: number }[], generation: number): number {
  return Math.max(
    0,
    rows.findLastIndex((row) => row.generation <= generation),
  );
}

export function rowsAround(rows: readonly PlatformerRow[], generation: number): PlatformerRow[] {
  const from = Math.max(0, Math.min(placeOf(rows, generation) - MAP_ROWS / 2, rows.length - MAP_ROWS));
  return rows.slice(from, from + MAP_ROWS);
}

/** `width` is the level's. With `patience`, a run does not record which of the two ended an attempt. */
export function describeEnding(
  { column, ending, count }: EndingCount,
  population: number,
  width: number,
  patience: number,
): string {
  const deed = ending === 'timeout' && patience > 0 ? 'gave up or ran out of time' : DEEDS[ending];
  const group = columnsToAGroup(width);
  const place = group === 1 ? `at column ${column}` : `in columns ${column} to ${column + group - 1}`;
  return `${count} of ${population} ${deed} ${place}`;
}
