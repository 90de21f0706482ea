import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { collectTiles } from '../../src/cli/files/tiles';
import { guessLegend } from '../../src/core/platform/legend-guess';
import { buildLevel } from '../../src/core/platform/level';
import { checkLevelFileSize, readLevelFile } from '../../src/core/platform/level-file';
import { formatLevel, splitGrid } from '../../src/core/platform/level-text';
import { solve } from '../../src/core/platform/solver';
import { parseLevelFile } from '../../src/labs/aria/model/level-file';
import { readBodyFile } from '../../src/labs/creature/model/body/file';

const fixture = (name) => readFileSync(`tests/fixtures/${name}`);
const legendOf = (...flags) => flags.reduce((legend, flag) => collectTiles(flag, legend), undefined);
const read = (content, ...flags) => readLevelFile(Buffer.from(content), legendOf(...flags));
const grid = (...rows) => rows.join('\n');

test('a drawn path is air, with a note', () => {
  const text = String(fixture('levels/path-marks.txt'));
  expect(read(text).layout).toEqual(read(text.replaceAll('x', '-')).layout);
  expect(read(text).notes).toContain('Marks of a drawn path read as air: 21.');
});

const ROWS = ['------', '--<>--', 'M-[]EF', 'XXXXXX'];
test.each([
  ["Python's list", `['${ROWS.join("', '")}']\n`],
  ['a JSON list', JSON.stringify(ROWS, null, 2)],
  ['a block of Markdown', grid('```text', ...ROWS, '```', '')],
  ['CSV with empty cells around', grid('sep=;', ...ROWS.map((row) => `${[...row].join(';')};`), ';;;;;;')],
  ['CSV', grid(...ROWS.map((row) => [...row].join(',')))],
  ['cells with air left empty', `${ROWS.map((row) => [...row].join('\t').replaceAll('-', '')).join('\r\n')}\r\n`],
])('rows as %s read as the grid does', (_, text) => {
  expect(read(text)).toEqual(read(grid(...ROWS)));
});

test('a grid that begins like XML or JSON is a grid', () => {
  for (const top of ['<ttt>-', '[]----', '[1----']) expect(read(grid(top, ...ROWS)).layout.height).toBe(5);
});

test('another legend is refused with all its characters, and read with a legend', () => {
  const file = fixture('levels/other-legend.txt');
  expect(() => read(file)).toThrow('Line 2, column 6: "p" is not a tile of a level, nor are "P", "e" and "c".');
  expect(formatLevel(read(file, 'pP=ground', 'e=enemy', 'c=air').layout)).toContain('M----XX---E---F-');
});

test('a legend overrides known characters, whose usual notes then go, and takes any character', () => {
  const { layout, notes } = read(grid('o  M  ', '🙂   🚩', '======'), 'oM==Ground', ' =air', '🙂=start', '🚩=goal');
  expect([formatLevel(layout), notes]).toEqual(['X--X--\nM---F-\nXXXXXX\n', []]);
});

test.each([
  [['ground'], 'CHARS=KIND'],
  [['=ground'], 'CHARS=KIND'],
  [['p=pipe'], 'start or goal, not "pipe"'],
  [['pP=ground', 'P=air'], '"P" twice'],
])('--tile %j is refused', (flags, cause) => {
  expect(() => legendOf(...flags)).toThrow(cause);
});

test.each([
  [String(fixture('levels/other-legend.txt')), { p: 'ground', P: 'ground', e: 'enemy', c: 'air' }],
  [grid('0000', '0010', '1111'), { 0: 'air', 1: 'ground' }],
  [grid('..==..', '@..z.G', '######'), { '.': 'air', '=': 'platform', '@': 'start', z: 'enemy', G: 'goal' }],
  [grid('-M-M+', '-----', 'XXXXX'), { M: 'ground', '+': 'ground' }],
])('legend %# is guessed', (text, legend) => {
  expect(Object.fromEntries(guessLegend(splitGrid(text)))).toEqual(legend);
});

test('a guessed start is on the open floor, not in a doorway or on its roof', () => {
  const { layout, notes } = read(fixture('levels/start-in-doorway.txt'));
  expect(notes).toContain('No M marks the start, so it is guessed: column 4, row 7.');
  expect(solve(buildLevel(layout)).solvable).toBe(true);
});

test('a guessed goal is before a wall that seals off the end, unless a jump gets over it', () => {
  const walled = (height) => read(grid(...Array(height).fill('---------XXX'), 'X'.repeat(12)));
  expect(walled(6).notes).toContain('No F marks the goal, so it is guessed: column 8.');
  expect(walled(3).layout.goal).toBe(10);
  for (const height of [3, 6]) expect(solve(buildLevel(walled(height).layout)).solvable).toBe(true);
});

test.each([
  ['a Tiled map in XML', fixture('levels/tiny.tmx')],
  ['a Tiled map in JSON', '{ "height": 2, "layers": [], "tilewidth": 32 }'],
  ['an LDtk project', fixture('levels/tiny.ldtk')],
  ['a grid of numbers in JSON', fixture('levels/number-grid.json')],
  ['a table of numbers', '-1,-1,-1,-1\r\n12,0,0,0\r\n'],
  ['a table of numbers', '0 0 0 0\n1 1 1 1\n'],
  ['an image', Buffer.from('\x89PNG\r\n\x1a\n\0\0', 'latin1')],
  ['an archive', gzipSync('M--F\nXXXX')],
  ['text in UTF-16', Buffer.from('\ufeffM--F\nXXXX', 'utf16le')],
  ['a saved run', '{"format": 1, "lab": "platformer"}'],
  ["a creature's body", fixture('bodies/first-drawing.json')],
])('%s is refused as that, at any size', (what, content) => {
  const bytes = Buffer.from(content);
  expect(() => readLevelFile(bytes)).toThrow(new RegExp(`^This is ${what}.*a text grid`));
  expect(() => checkLevelFileSize(9e9, bytes)).toThrow(`This is ${what}`);
  expect(() => parseLevelFile(bytes)).toThrow(`This is ${what}`);
});

test('a saved simulation gives its design, also when its brains make it large', () => {
  const saved = fixture('bodies/saved-simulation.evol');
  const large = JSON.stringify({ ...JSON.parse(String(saved)), bestCreatures: Array(300_000).fill(0.123456) });
  for (const bytes of [saved, Buffer.from(large), Buffer.from(grid('```json', saved, '```'))]) {
    const { body, notes } = readBodyFile(bytes, 'saved.evol');
    expect([body.name, body.joints.length, body.bones.length, body.muscles.length]).toEqual(['Arch', 3, 2, 1]);
    expect(notes[0]).toMatch('brains are left out');
  }
});

test.each(['bodies/springs.json', 'bodies/voxels.json', 'levels/tiny.tmx'])('%s is refused as no body', (name) => {
  expect(() => readBodyFile(fixture(name), name)).toThrow(/not a body.*joints, bones and muscles.*\.creat/);
});
