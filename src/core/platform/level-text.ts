/** Levels as the text grid of platformer research: one character a tile, top row first. */
import { InputError, quote } from '../input-error';
import { AIR, GROUND, ONE_WAY } from './constants';
import { type Cell, checkLayout, checkSize, type Layout, patrolFrom } from './level';
import { canStandOn, type Grid, groundBelow } from './world';

/** Four times the largest grid, which leaves room for any line ends and padding. */
const MAX_FILE_BYTES = 1_100_000;

/** Indexed by tile. */
const TILE_CHARACTERS = ['-', 'X', '%'];

const ENEMIES = 'EgGkKrRyY';
const TILES = new Map([
  ...[...`-o|12MF${ENEMIES}`].map((character) => [character, AIR] as const),
  ...[...'X#S?Q!@CULDtT<>[]Bb*'].map((character) => [character, GROUND] as const),
  ['%', ONE_WAY],
]);

/** What other tools' characters stand for and this world lacks. */
const SIMPLIFIED: readonly [characters: string, what: string][] = [
  ['o', 'Coins left out'],
  ['12', 'Hidden blocks left out'],
  ['S?Q!@CUL', 'Bricks and item blocks made plain ground'],
  ['Bb*', 'Cannon tiles made plain ground, which does not fire'],
  ['T', 'Pipe tiles that lost their flower'],
  ['kKrRyY', 'Shelled and spiky enemies made plain walkers'],
  ['GKRY', 'Enemies that lost their wings'],
];

export function checkLevelFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new InputError(`A level file can be at most ${MAX_FILE_BYTES / 1e6} MB, not ${(bytes / 1e6).toFixed(1)} MB.`);
  }
}

/** `notes` says what was simplified or left out. Throws an `InputError` that gives the place of a fault. */
export function parseLevel(text: string): { layout: Layout; notes: string[] } {
  const lines = text
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
  const skipped = lines.findIndex((line) => line !== '');
  if (skipped < 0) throw new InputError('This level is empty.');
  const rows = lines.slice(skipped, lines.findLastIndex((line) => line !== '') + 1);
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  checkSize(width, rows.length);

  const grid: Grid = { width, height: rows.length, tiles: new Uint8Array(width * rows.length) };
  const found = new Map<string, Cell[]>();
  rows.forEach((line, row) => {
    [...line].forEach((character, column) => {
      const tile = TILES.get(character);
      if (tile === undefined) {
        throw new InputError(
          `Line ${skipped + row + 1}, column ${column + 1}: ${quote(character)} is not a tile of a level.`,
        );
      }
      grid.tiles[row * width + column] = tile;
      if (!found.has(character)) found.set(character, []);
      found.get(character)?.push({ column, row });
    });
  });
  const cellsOf = (characters: string): Cell[] =>
    [...characters]
      .flatMap((character) => found.get(character) ?? [])
      .sort((a, b) => a.column - b.column || a.row - b.row);

  const starts = cellsOf('M');
  const goals = [...new Set(cellsOf('F').map(({ column }) => column))];
  const drawn = checkLayout({
    ...grid,
    start: starts[0] ?? findStart(grid),
    goal: goals.at(-1) ?? usualGoal(width),
    enemies: cellsOf(ENEMIES),
  });
  const enemies = drawn.enemies.filter((cell) => patrolFrom(drawn, cell) !== null);
  const counts: [what: string, count: number][] = [
    ...SIMPLIFIED.map(([characters, what]): [string, number] => [what, cellsOf(characters).length]),
    ['Enemies left out, as they would fall into a pit or onto the start', drawn.enemies.length - enemies.length],
    ['Blank lines inside the grid, read as rows of air', rows.filter((row) => row === '').length],
    ['Starts left out, to the right of the first', starts.length - 1],
    ['Goals left out, to the left of the last', goals.length - 1],
  ];
  return {
    layout: { ...drawn, enemies },
    notes: counts.filter(([, count]) => count > 0).map(([what, count]) => `${what}: ${count}.`),
  };
}

export function formatLevel(layout: Layout): string {
  const { width, height, tiles, start, goal } = layout;
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from(tiles.subarray(row * width, (row + 1) * width), (tile) => TILE_CHARACTERS[tile]),
  );
  for (const enemy of layout.enemies) rows[enemy.row][enemy.column] = 'E';
  rows[start.row][start.column] = 'M';
  // The flag takes a free tile, so that it hides nothing. A column with none needs no flag if it is the usual one.
  const column = typeof goal === 'number' ? goal : goal.x;
  const free = rows.flatMap((row, index) => (row[column] === '-' ? [index] : []));
  const ground = groundBelow(layout, column, start.row) ?? height;
  const flagRow = free.findLast((row) => row < ground) ?? free[0] ?? (column === usualGoal(width) ? null : 0);
  if (flagRow !== null) rows[flagRow][column] = 'F';
  return rows.map((row) => `${row.join('')}\n`).join('');
}

function usualGoal(width: number): number {
  return Math.max(width - 2, 0);
}

/** The lowest footing with two free tiles above, in the lower half of the first column that has one. */
function findStart(grid: Grid): Cell {
  for (let column = 0; column < grid.width; column++) {
    for (let row = grid.height - 1; row >= Math.max(grid.height >> 1, 1); row--) {
      const isFree = !canStandOn(grid, column, row - 1) && !canStandOn(grid, column, row - 2);
      if (isFree && canStandOn(grid, column, row)) return { column, row: row - 1 };
    }
  }
  throw new InputError('This level has nowhere to start. Mark a start with M, or give its lower half some ground.');
}
