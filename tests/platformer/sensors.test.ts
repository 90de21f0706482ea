import { expect, test } from 'vitest';
import { sense } from '../../src/labs/platformer/model/sensors/classic';
import { draw, hold, IDLE, JUMP, play, RIGHT } from '../support/levels';

// At the start, in column 0, the player's front edge is at x = 28.
const read = (rows, actions = []) => sense(play(draw(rows), actions).at(-1));
const enemy = (rows, actions = []) => [5, 6, 10].map((sensor) => read(rows, actions)[sensor]);

test('open flat ground', () => {
  expect(read(['M-----------', 'XXXXXXXXXXXX'])).toEqual([1, 1, 1, 1, 1, 1, 0, 0, 1, 1, 0]);
});

test('0 to 3: ground at or below the feet, not above', () => {
  expect(read(['-X----', 'M-----', 'X-%--X', '----X-']).slice(0, 4)).toEqual([0, 1, 0, 1]);
  expect(read(['M-----', 'XX-X-X']).slice(0, 4)).toEqual([1, 0, 1, 0]);
});

test('4: pixels to the next hole, over 8 tiles', () => {
  const rows = ['M-----', 'XXX--X'];
  expect([0, 1, 17, 18].map((frames) => read(rows, hold(RIGHT, frames))[4])).toEqual([68 / 256, 64 / 256, 0, 0]);
  expect(read(['M----------', 'XXXXXXXX--X'])[4]).toBe(228 / 256);
  expect(read(['M----------', 'XXXXXXXXX-X'])[4]).toBe(1);
});

test('5, 6, 10: the nearest enemy ahead, coming, leaving or standing', () => {
  const rows = ['M---E-E---', 'X-XXXXXXXX'];
  expect(enemy(rows)).toEqual([104 / 384, 0, 1]);
  expect(enemy(rows, hold(IDLE, 40))).toEqual([80 / 384, 0, -1]);
  expect(enemy(['M-E-', 'X-X-'])).toEqual([40 / 384, 0, 0]);
});

test('5, 6, 10: enemies behind, beyond 12 tiles or more than 2 tiles up are ignored', () => {
  expect(enemy(['--E---M-', 'XXXXX-XX'])).toEqual([1, 0, 0]);
  expect(enemy(['M-----------E---', 'XXXXXXXXXXXXXXXX'])).toEqual([360 / 384, 0, 1]);
  expect(enemy(['M------------E--', 'XXXXXXXXXXXXXXXX'])).toEqual([1, 0, 0]);
  expect(enemy(['--E-', '--X-', 'M---', 'XXXX'])).toEqual([40 / 384, -0.5, 0]);
  expect(enemy(['--E-', '--X-', '----', 'M---', 'XXXX'])).toEqual([1, 0, 0]);
});

test('6: an enemy below is positive, up to 1', () => {
  expect(read(['M---', 'X-E-', '--X-'])[6]).toBe(0.25);
  expect(read(['M---', 'X-E-', ...hold('----', 5), '--X-'])[6]).toBe(1);
});

test('7, 8: vertical speed, and being on the ground', () => {
  expect(read(['M--', 'XXX'], [JUMP]).slice(7, 9)).toEqual([-11.5 / 12, 0]);
  expect(read(['M--', ...hold('---', 20)], hold(IDLE, 30)).slice(7, 9)).toEqual([1, 0]);
});

test('9: headroom in this column and the next two', () => {
  const under = (ceiling, gap = 1) => read([ceiling, ...hold('-----', gap), 'M----', 'XXXXX'])[9];
  expect(['X----', '--X--', '---X-', '%%%%%'].map((row) => under(row))).toEqual([36 / 138, 36 / 138, 1, 1]);
  expect([0, 4, 5].map((gap) => under('XXXXX', gap))).toEqual([4 / 138, 132 / 138, 1]);
});
