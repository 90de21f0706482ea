/** Random search, the baseline: the best so far stays, and everyone else is a new founder. */
import { topIndexes } from '../statistics';
import type { Optimizer } from './optimizer';
import { population } from './shared-settings';

export const randomSearch: Optimizer<{ readonly population: number }, null> = {
  label: 'Random search',
  name: 'random search',
  method: 'The best so far stays, and all the others are drawn anew each generation.',
  gist: 'The best stays, and the rest are drawn anew.',
  encoding: 'vector',
  rows: { population },
  withoutNovelty: 'Random search breeds from nobody.',
  init: () => null,
  forget: () => null,
  ask: (_state, last) => ({ survivors: topIndexes(last.scores, 1), parents: null, children: null }),
  tell: () => ({ state: null }),
};
