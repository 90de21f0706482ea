/**
 * A level as a short text that is safe in a link: `WIDTH.HEIGHT.START_COLUMN.START_ROW.GOAL_COLUMN~ENEMIES~TILES`. Enemies are
 * `COLUMN.ROW`, divided by `_`. Tiles go row by row in runs: a count unless it is 1, then `a` (air), `g` (ground) or `p`.
 */
import { InputError, quote } from '../input-error';
import { plural } from '../words';
import { type Cell, checkLayout, checkSize, type Layout } from './level';

/** Indexed by tile. */
const LETTERS = 'agp';
const CODE = /^(\d{1,9})\.(\d{1,9})\.(\d{1,9})\.(\d{1,9})\.(\d{1,9})~([\d._]*)~([\dagp]+)$/;

/** A goal that is a place is written as its first column. */
export function encodeLevel({ width, height, tiles, start, goal, enemies }: Layout): string {
  let runs = '';
  for (let from = 0, to = 1; to <= tiles.length; to++) {
    if (tiles[to] === tiles[from]) continue;
    runs += `${to - from > 1 ? to - from : ''}${LETTERS[tiles[from]]}`;
    from = to;
  }
  const head = [width, height, start.column, start.row, typeof goal === 'number' ? goal : goal.x].join('.');
  const cells = enemies
    .toSorted((a, b) => a.column - b.column || a.row - b.row)
    .map(({ column, row }) => `${column}.${row}`);
  return `${head}~${cells.join('_')}~${runs}`;
}

/** Null for a text that is no level's code at all. Throws an `InputError` for a damaged one. */
export function decodeLevel(code: string): Layout | null {
  const fields = CODE.exec(code);
  if (!fields) return null;
  const [width, height, column, row, goal] = fields.slice(1, 6).map(Number);
  checkSize(width, height);
  const tiles = new Uint8Array(width * height);
  let filled = 0;
  for (const [, count, letter] of fields[7].matchAll(/(\d*)([agp]?)/g)) {
    if (letter === '') continue;
    const end = filled + Number(count || 1);
    tiles.fill(LETTERS.indexOf(letter), filled, end);
    filled = end;
  }
  if (filled !== tiles.length) {
    throw new InputError(
      `The level's code is damaged: it holds ${plural(filled, 'tile')}, and its size needs ${tiles.length}.`,
    );
  }
  const enemies = (fields[6] === '' ? [] : fields[6].split('_')).map((text): Cell => {
    const place = /^(\d+)\.(\d+)$/.exec(text);
    if (!place) throw new InputError(`The level's code is damaged at ${quote(text)}.`);
    return { column: Number(place[1]), row: Number(place[2]) };
  });
  return checkLayout({ width, height, tiles, start: { column, row }, goal, enemies });
}
