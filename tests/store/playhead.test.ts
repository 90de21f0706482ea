import { expect, test } from 'vitest';
import { OUTRO_FRAMES, Playhead } from '../../src/store/playhead';

function loaded(length) {
  const playhead = new Playhead();
  playhead.load(length);
  return playhead;
}

test.each([30, 60, 144])('two seconds at %i Hz are 120 frames, times the speed', (hertz) => {
  for (const speed of [0.25, 1, 16]) {
    const playhead = loaded(5000);
    for (let drawn = 0; drawn < 2 * hertz; drawn++) playhead.elapse(1000 / hertz, speed);
    expect(playhead.time).toBeCloseTo(120 * speed, 6);
  }
});

test('after an hour in a hidden tab the replay goes on from where it was, at its usual speed', () => {
  const playhead = loaded(5000);
  playhead.elapse(3_600_000, 1);
  const resumed = playhead.time;
  expect(resumed).toBeLessThanOrEqual(15);
  playhead.elapse(100, 1);
  expect(playhead.time).toBeCloseTo(resumed + 6, 6);
});

test('the last frame lingers before the replay ends', () => {
  const playhead = loaded(100);
  playhead.seek(100 + OUTRO_FRAMES - 1);
  expect([playhead.frame, playhead.ended]).toEqual([100, false]);
  playhead.elapse(100, 1);
  expect([playhead.frame, playhead.ended]).toEqual([100, true]);
});
