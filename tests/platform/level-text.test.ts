import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeLevel, encodeLevel } from '../../src/core/platform/level-code';
import { formatLevel, parseLevel } from '../../src/core/platform/level-text';
import { generateLevel } from '../../src/labs/platformer/model/levels/generator';

const ROWS = ['----------', '----------', '-----%%---', '----------', 'M-----E-F-', 'XXX-XXXXXX'];
const CLEAN = `${ROWS.join('\n')}\n`;
const layoutOf = (...rows) => parseLevel(rows.join('\n')).layout;

test('a grid gives its tiles, start, goal and enemies, and is written back as it came', () => {
  const { layout, notes } = parseLevel(CLEAN);
  expect(layout).toMatchObject({
    width: 10,
    height: 6,
    start: { column: 0, row: 4 },
    goal: 8,
    enemies: [{ column: 6, row: 4 }],
  });
  expect([formatLevel(layout), notes]).toEqual([CLEAN, []]);
});

test.each([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\uFEFF${CLEAN}`],
  ['blank lines around it', `\n  \n${CLEAN}\n\n`],
  ['trailing spaces', CLEAN.replaceAll('\n', ' \t\n')],
  ['no last newline', CLEAN.trimEnd()],
  ['short rows', CLEAN.replace(/(?<=.)-+$/gm, '')],
])('a file with %s reads as the clean one', (_, text) => {
  expect(text).not.toBe(CLEAN);
  expect(parseLevel(text)).toEqual(parseLevel(CLEAN));
});

test("other tools' characters become ours, and the notes count what was lost", () => {
  const { layout, notes } = parseLevel(
    ['oo|1------', '----------', '----------', '----g-K---', '#S?<>BXX-X'].join('\n'),
  );
  expect(formatLevel(layout).split('\n').slice(3, 5)).toEqual(['M---E-E---', 'XXXXXXXXFX']);
  expect(notes.join(' ')).toMatch(/Coins left out: 2\..*Hidden blocks left out: 1\..*Cannon.*: 1\..*wings: 1\./);
});

test('with no marks, the start is the lowest footing past a wall, and the goal is 2 from the edge', () => {
  expect(layoutOf('X-----', 'X-----', 'X-----', 'XX----', 'X-----', 'X-----', 'XXXXXX')).toMatchObject({
    start: { column: 1, row: 5 },
    goal: 4,
  });
});

test('an enemy over a pit is left out, with a note', () => {
  expect(parseLevel('------\n------\nM--E-F\nXXX-XX')).toMatchObject({
    simplified: [{ column: 3, row: 2, what: 'an enemy over a pit' }],
    layout: { enemies: [] },
    notes: [expect.stringMatching(/Enemies left out.*: 1/)],
  });
});

test.each([
  ['\n\n---\n-Z-\nXXX', 'Line 4, column 2'],
  [' \n', 'empty'],
  ['---\n---', 'nowhere to start'],
  [`M${'-'.repeat(4000)}`, '4000 columns'],
  ['M\n'.repeat(65), '64 rows'],
])('bad grid %# is refused with its cause', (text, cause) => {
  expect(() => parseLevel(text)).toThrow(cause);
});

test('the largest grid is read', () => {
  const rows = [...Array(63).fill('-'.repeat(4000)), 'X'.repeat(4000)];
  expect(layoutOf(...rows)).toMatchObject({ width: 4000, height: 64, goal: 3998 });
});

test('a generated level is the same after a file and after a link', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const made = generateLevel(seed);
      const layout = { ...made, enemies: made.enemies.toSorted((a, b) => a.column - b.column || a.row - b.row) };
      expect(parseLevel(formatLevel(made))).toEqual({ layout, notes: [], simplified: [] });
      expect(decodeLevel(encodeLevel(made))).toEqual(layout);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a link that was cut short is called damaged', () => {
  expect(() => decodeLevel(encodeLevel(generateLevel(1)).slice(0, -6))).toThrow('damaged');
});
