/** Random search, the baseline: the best so far stays, and everyone else is a new founder. */
import { topIndexes } from '../../statistics';
import type { Optimizer } from '../optimizer';

export const randomSearch: Optimizer<Record<never, never>, null, never> = {
  init: () => null,
  retask: () => null,
  ask: (_state, last) => ({ survivors: topIndexes(last.scores, 1), parents: null, order: null }),
  make() {},
  tell: () => ({ state: null, boosted: false, log: [] }),
};
