/** A first guess at another legend, for a person to correct. */
import { type Legend, type TileKind, USUAL_LEGEND } from './legend';
import type { Cell } from './level';
import type { TextGrid } from './level-text';

const CUSTOMARY: readonly (readonly [characters: string, kind: TileKind])[] = [
  [' \u00a0.,·0c$', 'air'],
  ['e', 'enemy'],
];
/** Of a character that stands only once. */
const CUSTOMARY_ONCE: typeof CUSTOMARY = [
  ['@PSs', 'start'],
  ['Gf', 'goal'],
];

/** For each unknown character, and for each known one that seems to mean something else here. */
export function guessLegend(grid: TextGrid): Legend {
  const { places } = grid;
  const [commonest] = [...places].reduce((most, each) => (each[1].length > most[1].length ? each : most));
  const isAir = (character: string | undefined): boolean => character === undefined || character === commonest;
  /** With no dash for air, the legend is no relative of ours. */
  const isStranger = !places.has('-');

  function guess(character: string, cells: readonly Cell[]): TileKind {
    const usual = USUAL_LEGEND.get(character);
    const among = (list: typeof CUSTOMARY) => list.find(([characters]) => characters.includes(character))?.[1];
    const mostly = (test: (cell: Cell) => boolean): boolean => cells.filter(test).length > cells.length / 2;
    const isFloor = cells.some(({ row }) => row === grid.rows.length - 1);
    const once = cells.length === 1 && (isStranger || !usual) && among(CUSTOMARY_ONCE);
    if (once) return once;
    if (usual === 'start' && cells.length > 1) return 'ground';
    if (usual && !(isStranger && usual === 'air')) return usual;
    const customary = among(CUSTOMARY);
    if (customary) return customary;
    if (character === commonest && grid.rows[0].includes(character)) return 'air';
    if (isFloor) return 'ground';
    if (usual) return usual;
    if ('=_'.includes(character)) return 'platform';
    const at = (column: number, row: number): string | undefined => grid.rows[row]?.[column];
    const isAlone = mostly(({ column, row }) => isAir(at(column - 1, row)) && isAir(at(column + 1, row)));
    const isStanding = mostly(({ column, row }) => !isAir(at(column, row + 1)) && at(column, row + 1) !== character);
    if (isAlone && isStanding) return 'enemy';
    return isAlone && /\p{Ll}/u.test(character) ? 'air' : 'ground';
  }

  const guesses = [...places].map(([character, cells]) => [character, guess(character, cells)] as const);
  return new Map(guesses.filter(([character, kind]) => kind !== USUAL_LEGEND.get(character)));
}
