/** `--tile CHARS=KIND`, which says what the characters of level files stand for. */
import { Option } from 'commander';
import { InputError, quote } from '../../core/input-error';
import { type Legend, TILE_KINDS, type TileKind } from '../../core/platform/legend';
import { guessLegend } from '../../core/platform/legend-guess';
import { UnknownTilesError } from '../../core/platform/level-text';

export interface TileOptions {
  readonly tile?: Legend;
}

const KINDS = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(TILE_KINDS);

export function tileOption(): Option {
  return new Option('--tile <CHARS=KIND>', `read these characters of a level as ${KINDS}; may be repeated`).argParser(
    collectTiles,
  );
}

export function collectTiles(text: string, earlier: Legend = new Map()): Legend {
  // The last, since = can be a tile.
  const equals = text.lastIndexOf('=');
  if (equals < 1) throw new InputError(`--tile takes CHARS=KIND, as in pP=ground, not ${quote(text)}.`);
  const word = text.slice(equals + 1).trim();
  const kind = TILE_KINDS.find((each) => each === word.toLowerCase());
  if (!kind) throw new InputError(`In --tile CHARS=KIND, the kind is ${KINDS}, not ${quote(word)}.`);
  const legend = new Map(earlier);
  for (const character of text.slice(0, equals)) {
    const before: TileKind = legend.get(character) ?? kind;
    if (before !== kind) throw new InputError(`--tile gives ${quote(character)} twice, as ${before} and as ${kind}.`);
    legend.set(character, kind);
  }
  return legend;
}

/** For a command that turns out to read no level. `how` says how it would. */
export function refuseTiles({ tile }: TileOptions, how: string): void {
  if (tile) throw new InputError(`--tile says how to read a level file, and there is none. ${how}`);
}

/** Runs `read`. To a refusal for unknown characters it adds the flags that may read them. */
export function hintingTiles<T>(given: Legend | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UnknownTilesError)) throw error;
    const guesses = [...guessLegend(error.grid)].filter(([character]) => !given?.has(character));
    const flags = TILE_KINDS.flatMap((kind) => {
      const characters = guesses.flatMap(([character, guess]) => (guess === kind ? character : [])).join('');
      return characters ? `--tile ${forShell(`${characters}=${kind}`)}` : [];
    }).join(' ');
    const guess = /\p{C}/u.test(flags) ? '' : ` A guess${given ? ' to add' : ''}: ${flags}`;
    throw new InputError(`${error.message} Say what each is with --tile CHARS=KIND, where KIND is ${KINDS}.${guess}`);
  }
}

function forShell(word: string): string {
  return /^[\w+.][\w+.=]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
