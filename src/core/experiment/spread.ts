/** How far the runs of one variant lie apart. */
import { quantile, sorted } from '../statistics';

export interface Spread {
  readonly least: number;
  /** The lower quartile. */
  readonly low: number;
  readonly median: number;
  readonly high: number;
  readonly most: number;
}

export function spreadOf(values: readonly number[]): Spread {
  const ascending = sorted(values);
  const [least, low, median, high, most] = [0, 0.25, 0.5, 0.75, 1].map((share) => quantile(ascending, share));
  return { least, low, median, high, most };
}
