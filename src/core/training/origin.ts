import type { Change } from '../recipe';
import type { Row } from './row';

export type OriginRow = Pick<Row, 'generation' | 'best' | 'median' | 'validated' | 'progress'> & {
  readonly solved?: boolean;
};

/** Where a fork left its run, and how that run went on. */
export interface Origin {
  /** The last generation that the two share. */
  readonly generation: number;
  readonly rows: readonly OriginRow[];
  /** The setting that the fork changed, and the original's own changes. A fork from an older version has neither. */
  readonly key?: string;
  readonly changes?: readonly Change[];
}
