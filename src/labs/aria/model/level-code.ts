/**
 * A level as the text of the setting `painted`: `ROWS~GOAL~ZONES~NAME`. Rows and zones are divided by `_`. A row is runs
 * of tiles, such as `12a3x`. A place is `x.y.width.height`, and a zone puts its kind's index before that.
 */
import { InputError, quote } from '../../../core/input-error';
import { checkSize } from '../../../core/platform/level';
import { sum } from '../../../core/statistics';
import type { Rect } from '../../../core/vec2';
import { type AriaLevel, ZONE_KINDS } from './level';
import { gridOf, levelOf } from './level-file';

export const CODE_RANGE = 'empty, or the code of a painted level';

// Each tile of the text grid, and the letter that stands for it unescaped in a link.
const TILES = '-X%ME';
const LETTERS = 'axome';

const CODE = /^([^~]*)~([^~]*)~([^~]*)~(.*)$/s;
const ROW = /^(\d{0,3}[axome])+$/;
const GOAL = /^\d{1,3}(\.\d{1,3}){3}$/;
const ZONE = /^[012](\.\d{1,3}){4}$/;

export function encodeLevel(level: AriaLevel): string {
  const place = ({ x, y, width, height }: Rect): string => [x, y, width, height].join('.');
  const rows = gridOf(level).map((row) =>
    row.replace(/(.)\1*/g, (run) => `${run.length > 1 ? run.length : ''}${LETTERS[TILES.indexOf(run[0])]}`),
  );
  const zones = level.zones.map((zone) => `${ZONE_KINDS.indexOf(zone.kind)}.${place(zone)}`);
  return [rows.join('_'), place(level.layout.goal), zones.join('_'), level.name].join('~');
}

/** Throws an `InputError` unless the text is a level that can be played. */
export function decodeLevel(text: string): AriaLevel {
  const sections = CODE.exec(text);
  if (!sections) throw new InputError(`painted must be ${CODE_RANGE}, not ${quote(text)}.`);
  const [, rows, goal, zones, name] = sections;
  const grid = rows.split('_').map((row, _, all) => {
    const runs = [...checked(row, ROW).matchAll(/(\d*)(\D)/g)];
    checkSize(sum(runs.map(([, count]) => Number(count || 1))), all.length);
    return runs.map(([, count, letter]) => TILES[LETTERS.indexOf(letter)].repeat(Number(count || 1))).join('');
  });
  const painted = (zones === '' ? [] : zones.split('_')).map((zone) => ({
    kind: ZONE_KINDS[Number(checked(zone, ZONE)[0])],
    ...placeOf(zone.slice(2)),
  }));
  return levelOf(name, grid, placeOf(checked(goal, GOAL)), painted).level;
}

function checked(part: string, pattern: RegExp): string {
  if (!pattern.test(part)) throw new InputError(`The level's code is damaged at ${quote(part)}.`);
  return part;
}

function placeOf(text: string): Rect {
  const [x, y, width, height] = text.split('.').map(Number);
  return { x, y, width, height };
}
