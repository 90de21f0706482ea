import { expect, test } from 'vitest';
import { recentFinishes } from '../../src/labs/aria/model/lesson';

test('the curve of finishes shows no rise before its window is full', () => {
  const outcomes = ['goal', 'goal', 'hole', 'hole', 'goal'].map((ending) => ({ ending, frames: 1 }));
  expect(recentFinishes({ outcomes }, 4)).toEqual([100, 100, 200 / 3, 50, 50]);
});
