import { expect, test } from 'vitest';
import {
  bearsOut,
  describeSeeds,
  describeSpread,
  describeWatched,
  readingsOf,
  verdictOf,
} from '../../src/core/lesson/reading';

const lesson = {
  answers: { higher: 'Further', same: 'As far', lower: 'Less far' },
  gauges: [{ figure: 'best', label: 'Best', unit: ' tiles', digits: 0, meaning: '', claim: 'higher' }],
};
const BEFORE = Array(10).fill(10);

function read(after: number[]) {
  const traces = [BEFORE, after].map((ends) => ends.map((end, index) => ({ seed: 7 + index, curves: [[0, end]] })));
  return readingsOf(lesson, traces);
}

test('a gain on every seed', () => {
  const readings = read(BEFORE.map((each, index) => each + 1 + index));
  expect(describeWatched(readings[0])).toBe(
    'On seed 7, which you watched, it ended at 10 tiles before the change, and at 11 tiles after it.',
  );
  expect(describeSeeds(readings[0])).toBe(
    'It ended higher after the change on all 10 seeds, which is unlikely to be luck.',
  );
  expect(describeSpread(lesson.gauges[0], readings[0].spreads[1])).toBe('median 16 tiles, from 11 to 20');
  expect(verdictOf(lesson, 'higher', readings)).toMatchObject({ answer: 'Further', isRight: true });
  expect(verdictOf(lesson, 'same', readings)).toMatchObject({ answer: 'Further', isRight: false });
});

test('a gain on average says so, and owns up when the watched seed goes the other way', () => {
  const [typical] = read([30, 30, 30, 30, 30, 30, 30, 30, 10, 1]);
  expect(describeSeeds(typical)).toMatch(
    /^Of 10 seeds, it ended higher on 8, lower on 1 and the same on 1\..*only on average/,
  );
  expect(describeSeeds(typical)).not.toContain('exception');
  const [odd] = read([1, 30, 30, 30, 30, 30, 30, 30, 30, 30]);
  expect(describeWatched(odd)).toContain('at 1 tile after it');
  expect(describeSeeds(odd)).toContain('The seed that you watched is an exception');
});

test('a difference that could be luck proves no prediction, and no claim', () => {
  const readings = read([30, 1, 2, 14, 3, 20, 12, 4, 11, 5]);
  expect(describeSeeds(readings[0])).toContain('could be luck');
  expect(bearsOut(readings)).toBe(false);
  for (const predicted of Object.keys(lesson.answers))
    expect(verdictOf(lesson, predicted, readings)).toMatchObject({ answer: 'Too close to call', isRight: false });
});

test('values that read the same are a tie', () => {
  const readings = read(BEFORE.map((each) => each + 0.2));
  expect(describeWatched(readings[0])).toContain('10 tiles both times');
  expect(describeSeeds(readings[0])).toContain('no difference');
  expect(verdictOf(lesson, 'same', readings).isRight).toBe(true);
  expect(bearsOut(readings)).toBe(false);
});
