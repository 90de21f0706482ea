import { expect, test } from 'vitest';
import { InputError } from '../../src/core/input-error';
import { learnLevel } from '../../src/labs/aria/model/lesson';
import { decodeLevel, encodeLevel } from '../../src/labs/aria/model/level-code';
import { formatLevelFile, parseLevelFile } from '../../src/labs/aria/model/level-file';
import { LEVELS } from '../../src/labs/aria/model/levels';
import { bytesOf, WALL_TRAP, zone } from './levels';

const read = (value) => parseLevelFile(bytesOf(value)).level;

test.each(LEVELS)('$name survives its file and its code', (level) => {
  expect(read(formatLevelFile(level))).toEqual(level);
  expect(decodeLevel(encodeLevel(level))).toEqual(level);
});

test('a file reads the same with a byte order mark, blank rows of sky or an odd name', () => {
  const level = read(WALL_TRAP);
  expect(read(`\uFEFF${JSON.stringify(WALL_TRAP, null, 2).replaceAll('\n', '\r\n')}`)).toEqual(level);
  expect(read({ ...WALL_TRAP, grid: WALL_TRAP.grid.with(0, '') }).layout.start).toEqual(level.layout.start);
  expect(read({ ...WALL_TRAP, zones: [zone(' Positive', 0, 8)] })).toEqual(level);
  const odd = read({ ...WALL_TRAP, name: 'a~b_ü\n<b>' });
  expect(decodeLevel(encodeLevel(odd)).name).toBe('a~b_ü <b>');
});

test('a start in mid-air drops her to the ground, or into a pit', () => {
  const lessonOn = (grid) => learnLevel({ seed: 1, learner: 'aria', level: read({ ...WALL_TRAP, grid }) });
  const sky = ['-M----------', ...Array(5).fill('-')];
  expect(lessonOn([...sky, 'XXXXXXXXXXXX']).outcomes.at(-1).ending).toBe('goal');
  expect(lessonOn([...sky, '---XXXXXXXXX']).outcomes.at(-1).ending).toBe('hole');
});

test.each([
  ['', 'empty'],
  ['--M--\nXXXXX', 'not an Aria level'],
  ['{"format": 1, "grid": [', 'cut short'],
  [{ ...WALL_TRAP, format: 2 }, 'format 2'],
  [{ ...WALL_TRAP, goal: undefined }, 'goal is missing'],
  [{ ...WALL_TRAP, goal: { x: 12, y: 0 } }, 'The goal reaches outside'],
  [{ ...WALL_TRAP, goal: { x: 8, y: 0 } }, 'inside the ground'],
  [{ ...WALL_TRAP, grid: ['-M-', 'X~X'] }, 'Line 2, column 2'],
  [{ ...WALL_TRAP, grid: WALL_TRAP.grid.with(0, '-'.repeat(257)) }, 'at most 256 columns'],
  [{ ...WALL_TRAP, zones: [zone('blue', 0, 1)] }, 'zones[0].kind must be one of positive, negative, neutral'],
  [{ ...WALL_TRAP, zones: [zone('neutral', 0.5, 1)] }, 'zones[0].x must be a whole number'],
  [{ ...WALL_TRAP, zones: [zone('neutral', 0, 0)] }, 'zones[0] must be at least 1 tile'],
])('bad file %# is refused with its cause', (value, cause) => {
  expect(() => read(value)).toThrow(InputError);
  expect(() => read(value)).toThrow(cause);
});

test.each(['x', '~~~', 'm_x~0.0.1~~', 'm_x~0.0.1.1~3.0.0.1.1~', `${'999x'.repeat(9000)}~0.0.1.1~~`])(
  'damaged code %# is refused',
  (code) => expect(() => decodeLevel(code)).toThrow(InputError),
);
