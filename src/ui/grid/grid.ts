/** The grid of behaviours as the page sees it. */

import type { Settings } from '../../core/settings';
import type { LabTypes } from '../../core/training/lab-types';
import type { Questions } from '../../core/training/questions';
import type { Training } from '../../store/training';
import type { GridWords, TaskOutline } from '../training/outline';

export type Grid<S extends Settings = Settings> = Questions<S>['grid']['answer'];

export interface GridProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly task: TaskOutline<L>;
}

const PLAIN_WORDS: GridWords = { title: 'Grid of behaviours', elite: 'agent', way: 'way of behaving', key: 'cell' };

export function wordsOf({ gridWords }: Pick<TaskOutline, 'gridWords'>): GridWords {
  return gridWords ?? PLAIN_WORDS;
}
