/** What a run remembers of its past. Each list has a greatest length, so memory stays flat however long it runs. */
import { mean, quantile, sorted } from '../statistics';
import type { Champion } from './individual';
import type { Row } from './row';

export const MAX_ROWS = 2000;
const MAX_LOG_LINES = 200;
export const MAX_REIGNS = 64;

export interface LogLine {
  readonly generation: number;
  readonly text: string;
}

export function summariseScores(scores: ArrayLike<number>): Pick<Row, 'best' | 'mean' | 'median' | 'low' | 'high'> {
  const ascending = sorted(scores);
  return {
    best: quantile(ascending, 1),
    mean: mean(scores),
    median: quantile(ascending, 0.5),
    low: quantile(ascending, 0.25),
    high: quantile(ascending, 0.75),
  };
}

/** The generations between the rows that are kept once `latest` is reached: 1, then 2, 4, 8 and on. */
function rowStride(latest: number): number {
  let stride = 1;
  while (latest >= stride * MAX_ROWS) stride *= 2;
  return stride;
}

/** The rows with `added` after them, thinned evenly. The first and the latest always stay. */
export function withRows<R extends Pick<Row, 'generation'>>(rows: readonly R[], added: readonly R[]): readonly R[] {
  if (added.length === 0) return rows;
  const latest = added[added.length - 1].generation;
  const stride = rowStride(latest);
  const all = rows.concat(added);
  return stride === 1 ? all : all.filter(({ generation }) => generation % stride === 0 || generation === latest);
}

/** A champion, and the first and last generation in which it was the best. */
export interface Reign {
  readonly from: number;
  readonly to: number;
  readonly champion: Champion;
}

export function reignAt(reigns: readonly Reign[], generation: number): Reign | undefined {
  return reigns.find(({ from, to }) => from <= generation && generation <= to);
}

/** When the list is full, the reign whose neighbours are closest goes, so that those left stay spread out. */
export function withReign(reigns: readonly Reign[], added: Reign): readonly Reign[] {
  const all = [...reigns, added];
  if (all.length <= MAX_REIGNS) return all;
  const gap = (index: number): number => all[index + 1].from - all[index - 1].to;
  let least = 1;
  for (let index = 2; index < all.length - 1; index++) if (gap(index) < gap(least)) least = index;
  return all.toSpliced(least, 1);
}

export function withLogLines(log: readonly LogLine[], added: readonly LogLine[]): readonly LogLine[] {
  return added.length === 0 ? log : log.concat(added).slice(-MAX_LOG_LINES);
}
