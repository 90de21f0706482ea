import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { atSpeeds, buildLevel } from '../../src/core/platform/level';
import { parseLevel } from '../../src/core/platform/level-text';
import { findObstacle } from '../../src/core/platform/obstacle';
import { findRemedy } from '../../src/core/platform/remedy';
import { solve } from '../../src/core/platform/solver';
import { describeObstacle, describeSimplified } from '../../src/core/platform/verdict-words';
import { draw, play } from '../support/levels';

const read = (name) => parseLevel(readFileSync(`tests/fixtures/levels/${name}.txt`, 'utf8'));

function reasonFor(level) {
  expect(solve(level).solvable).toBe(false);
  return describeObstacle(findObstacle(level), level.world);
}

test.each([
  ['gap-seven', 'column 7, before a gap of 7 tiles.', { runSpeed: 5, jumpSpeed: 12 }],
  ['winged-over-pit', 'column 7, before a gap of 9 tiles.', { runSpeed: 6, jumpSpeed: 12 }],
  ['wall-five', 'column 8, before a wall 5 tiles high.', { runSpeed: 4, jumpSpeed: 13 }],
  ['hidden-step', 'column 9, before a wall 6 tiles high.', { runSpeed: 4, jumpSpeed: 15 }],
  ['brick-ceiling', 'column 9, before a wall 3 tiles high, closed by a ceiling 2 tiles up.', null],
])('%s stops at %s', (name, place, speeds) => {
  const level = buildLevel(read(name).layout);
  expect(reasonFor(level)).toBe(`The furthest footing is at ${place}`);
  expect(findRemedy(level, findObstacle(level), 1_000_000)).toEqual(speeds ? { speeds } : { speeds, isProved: true });
  if (!speeds) return;
  const mended = atSpeeds(level, speeds);
  expect(play(mended, solve(mended).actions).at(-1).over).toBe('goal');
});

test.each([
  ['gap-seven', /^$/],
  ['wall-five', /^$/],
  ['winged-over-pit', /has a winged enemy at column 12\.$/],
  ['hidden-step', /has a hidden block at column 8\.$/],
  ['brick-ceiling', /has a breakable brick at column 9\.$/],
])('of %s it says what the import simplified there, and nothing from elsewhere', (name, words) => {
  const { layout, simplified } = read(name);
  const elsewhere = [1, 22].map((column) => ({ column, row: 0, what: 'a cannon' }));
  expect(describeSimplified(findObstacle(buildLevel(layout)), [...elsewhere, ...simplified])).toMatch(words);
});

const TUNNEL = ['XXXXXXXXXXXXXXXXXXXXXX', 'M----E---------------F'];

test.each([
  ['a gap on the left', ['F-----------M-', 'XX--------XXXX'], 'column 10, before a gap of 8 tiles.'],
  [
    'a higher far side',
    ['--------X-F', '-----------', 'M----------', 'XX---------'],
    'gap of 6 tiles, with the far side 3',
  ],
  [
    'a low ceiling',
    ['XXXXXXXXXX', '----------', 'M--------F', 'XXX----XXX'],
    'a gap of 4 tiles under a ceiling 2 tiles up.',
  ],
  ['an enemy', [...TUNNEL, 'X'.repeat(22)], 'column 5, and enemies bar the way on.'],
  ['an enemy before a gap', [...TUNNEL, 'XXXXXXXXX-----------XX'], 'column 5, and enemies bar the way on.'],
  ['a goal in the sky', ['---G', ...Array(6).fill('----'), 'M---', 'XXXX'], 'the goal is too high or shut in.'],
  ['a start over a pit', ['M----------F', '----------XX'], 'never gets a footing'],
])('%s is named', (_, rows, words) => {
  expect(reasonFor(draw(rows, 200))).toContain(words);
});

test('the time limit is blamed only when more time would do, and a faster run then mends it', () => {
  const level = draw([`M${'-'.repeat(18)}F`, 'X'.repeat(20)], 100);
  expect(reasonFor(level)).toBe('The furthest footing is at column 13 when the time limit of 100 frames runs out.');
  expect(findRemedy(level, findObstacle(level)).speeds).toEqual({ runSpeed: 6, jumpSpeed: 12 });
});

test('out of budget, it offers nothing and proves nothing', () => {
  const level = buildLevel(read('gap-seven').layout);
  expect(findRemedy(level, findObstacle(level), 50)).toEqual({ speeds: null, isProved: false });
});
