/** A level as people bring it: a text grid, perhaps as a program printed it or a spreadsheet saved it. */
import { FILE_KINDS, type FileKind, kindOfFile } from '../file-kind';
import { InputError } from '../input-error';
import { textOf, unfenced } from '../json-file';
import { fixed } from '../words';
import type { Legend } from './legend';
import { type ParsedLevel, parseLevel } from './level-text';

/** Four times the largest grid, which leaves room for any line ends and padding. */
const MAX_LEVEL_FILE_BYTES = 1_100_000;

const GRID_FORMAT =
  'a text grid, with one character a tile and one line a row: - air, X ground, % platform, E enemy, M start, F goal';

export function notALevel(kind: FileKind, format = GRID_FORMAT): InputError {
  return new InputError(`This is ${FILE_KINDS[kind]}. A level is read from ${format}.`);
}

/** `head` is the start of the file: one of another kind is refused for that, whatever its size. */
export function checkLevelFileSize(bytes: number, head: Uint8Array): void {
  if (bytes <= MAX_LEVEL_FILE_BYTES) return;
  const kind = kindOfFile(head);
  if (kind) throw notALevel(kind);
  throw new InputError(
    `A level file can be at most ${MAX_LEVEL_FILE_BYTES / 1e6} MB, not ${fixed(bytes / 1e6, 1)} MB.`,
  );
}

export function readLevelFile(bytes: Uint8Array, legend?: Legend): ParsedLevel {
  const text = unfenced(textOf(bytes));
  const listed = listedRows(text);
  try {
    return parseLevel(listed ?? sheetRows(text, legend) ?? text, legend);
  } catch (error) {
    // Asked only now, since a grid may begin with any of its characters.
    const kind = listed === null && kindOfFile(bytes);
    throw kind ? notALevel(kind) : error;
  }
}

/** Rows as Python or JSON prints a list of them, which is how MarioGPT gives a level. */
function listedRows(text: string): string | null {
  const quoted = /'[^'\n]*'|"[^"\n]*"/g;
  const rows = text.match(quoted)?.map((row) => row.slice(1, -1));
  const isList = /^\[(_,)+_,?\],?$/.test(text.replace(quoted, '_').replace(/\s+/g, ''));
  return rows && isList ? rows.join('\n') : null;
}

/** A tile to a cell, as a spreadsheet saves or copies them. An empty cell is air. */
function sheetRows(text: string, legend?: Legend): string | null {
  const separator = text.match(/[,;\t]/)?.[0];
  if (!separator || legend?.has(separator)) return null;
  const rows = text
    .replace(/^sep=.\r?\n/, '')
    .split(/\r\n?|\n/)
    .map((line) => (line.trim() || line.includes(separator) ? line.split(separator) : []))
    .map((row) => row.map((cell) => cell.trim().replace(/^"(.?)"$/, '$1')));
  const cells = rows.flat();
  const isSheet =
    cells.every((cell) => cell.length <= 1) &&
    cells.some((cell) => /\D/.test(cell)) &&
    rows.some((row) => row.filter(Boolean).length > 2);
  if (!isSheet) return null;
  // Empty cells to the right of and below all others are no part of the level.
  const width = rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
  const used = rows.slice(0, rows.findLastIndex((row) => row.some(Boolean)) + 1);
  return used
    .map((row) =>
      row
        .slice(0, width)
        .map((cell) => cell || '-')
        .join(''),
    )
    .join('\n');
}
