/** Levels as the text grid of platformer research: one character a tile, top row first. */
import { InputError, quote } from '../input-error';
import { listed } from '../words';
import { AIR, GROUND, ONE_WAY } from './constants';
import { type Legend, LOSSES, LOST_WAYS, type TileKind, USUAL_LEGEND } from './legend';
import { type Cell, checkLayout, checkSize, type Layout, patrolFrom } from './level';
import { guessGoal, guessStart, usualGoal } from './level-ends';
import { type Grid, groundBelow } from './world';

/** A text with more kinds of unknown character than this is no grid. */
const MAX_UNKNOWN = 40;

/** Indexed by tile. */
const TILE_CHARACTERS = ['-', 'X', '%'];
const TILES: Partial<Record<TileKind, number>> = { ground: GROUND, platform: ONE_WAY };

/** A place where the file has something that this world lacks. */
export interface Simplified extends Cell {
  /** Such as "a hidden block". */
  readonly what: string;
}

export interface ParsedLevel {
  readonly layout: Layout;
  /** What was guessed, simplified or left out. */
  readonly notes: string[];
  /** Only those that can decide whether there is a way: no coins, for one. */
  readonly simplified: Simplified[];
}

/** A grid's characters, before they mean anything. */
export interface TextGrid {
  readonly width: number;
  readonly rows: readonly (readonly string[])[];
  /** Where each character stands, in the order of reading. */
  readonly places: ReadonlyMap<string, readonly Cell[]>;
  /** Blank lines above the first row. */
  readonly skipped: number;
}

/** A legend would let the grid be read. */
export class UnknownTilesError extends InputError {
  readonly grid: TextGrid;

  constructor(grid: TextGrid, unknown: readonly string[]) {
    const [first, ...others] = unknown.map((character) => {
      const [{ column, row }] = grid.places.get(character) ?? [];
      return { name: quote(character), place: `${grid.skipped + row + 1}, column ${column + 1}` };
    });
    const more = listed(others.map(({ name }) => name));
    const nor = more && `, nor ${others.length > 1 ? 'are' : 'is'} ${more}`;
    super(`Line ${first.place}: ${first.name} is not a tile of a level${nor}.`);
    this.grid = grid;
  }
}

export function splitGrid(text: string): TextGrid {
  const lines = text
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
  const skipped = lines.findIndex((line) => line !== '');
  if (skipped < 0) throw new InputError('This level is empty.');
  const rows = lines.slice(skipped, lines.findLastIndex((line) => line !== '') + 1).map((line) => [...line]);
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  checkSize(width, rows.length);
  const places = new Map<string, Cell[]>();
  rows.forEach((characters, row) => {
    characters.forEach((character, column) => {
      if (!places.has(character)) places.set(character, []);
      places.get(character)?.push({ column, row });
    });
  });
  return { width, rows, places, skipped };
}

/**
 * `legend` adds to the usual one and overrides it. `givenGoal` is for a file that holds its goal apart from its grid.
 * Throws an `InputError` that gives the place of a fault.
 */
export function parseLevel(text: string, legend: Legend = new Map(), givenGoal?: number): ParsedLevel {
  const written = splitGrid(text);
  const { width, rows, places } = written;
  const kindOf = (character: string) => legend.get(character) ?? USUAL_LEGEND.get(character);
  const unknown = [...places.keys()].filter((character) => !kindOf(character));
  if (unknown.length > MAX_UNKNOWN) throw new InputError('This is text, but no level, which has one character a tile.');
  if (unknown.length > 0) throw new UnknownTilesError(written, unknown);

  const cellsWhere = (test: (character: string) => boolean): Cell[] =>
    [...places]
      .flatMap(([character, cells]) => (test(character) ? cells : []))
      .sort((a, b) => a.column - b.column || a.row - b.row);
  const cellsOf = (kind: TileKind): Cell[] => cellsWhere((character) => kindOf(character) === kind);
  const usualCells = (characters: string): Cell[] =>
    cellsWhere((character) => characters.includes(character) && !legend.has(character));

  const grid: Grid = { width, height: rows.length, tiles: new Uint8Array(width * rows.length) };
  for (const [character, cells] of places) {
    const tile = TILES[kindOf(character) ?? 'air'] ?? AIR;
    for (const { column, row } of cells) grid.tiles[row * width + column] = tile;
  }
  const starts = cellsOf('start');
  const goals = [...new Set(cellsOf('goal').map(({ column }) => column))];
  const start = starts[0] ?? guessStart(grid);
  const goal = goals.at(-1) ?? givenGoal ?? guessGoal(grid, start);
  const drawn = checkLayout({ ...grid, start, goal, enemies: cellsOf('enemy') });
  const enemies = drawn.enemies.filter((cell) => patrolFrom(drawn, cell) !== null);

  const counts: [what: string, count: number][] = [
    ...LOSSES.map(([characters, note]): [string, number] => [note, usualCells(characters).length]),
    ['Enemies left out, as they would fall into a pit or onto the start', drawn.enemies.length - enemies.length],
    ['Blank lines inside the grid, read as rows of air', rows.filter((row) => row.length === 0).length],
    ['Starts left out, to the right of the first', starts.length - 1],
    ['Goals left out, to the left of the last', goals.length - 1],
  ];
  const notes = counts.filter(([, count]) => count > 0).map(([what, count]) => `${what}: ${count}.`);
  if (starts.length === 0)
    notes.push(`No M marks the start, so it is guessed: column ${start.column}, row ${start.row}.`);
  if (goals.length === 0 && givenGoal === undefined)
    notes.push(`No F marks the goal, so it is guessed: column ${goal}.`);

  const simplified = LOST_WAYS.flatMap(([characters, what]) =>
    usualCells(characters).map((cell) => ({ ...cell, what })),
  );
  const named = new Set(simplified.map(({ column, row }) => row * width + column));
  for (const { column, row } of drawn.enemies) {
    const isLost = !named.has(row * width + column) && groundBelow(grid, column, row + 1) === null;
    if (isLost) simplified.push({ column, row, what: 'an enemy over a pit' });
  }
  return { layout: { ...drawn, enemies }, notes, simplified };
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
