/** An Aria level as a JSON file: `format`, `grid` (the text rows), `goal`, `zones`, and a `name` if it has one. */
import * as v from 'valibot';
import { kindOfFile } from '../../../core/file-kind';
import { InputError } from '../../../core/input-error';
import { ID, parseJson, shaped, TEXT, textOf } from '../../../core/json-file';
import type { Legend } from '../../../core/platform/legend';
import { notALevel } from '../../../core/platform/level-file';
import { formatLevel, parseLevel } from '../../../core/platform/level-text';
import type { Rect } from '../../../core/vec2';
import { type AriaLevel, checkLevel, ZONE_KINDS, type Zone } from './level';

const FORMAT = 1;
export const MAX_LEVEL_BYTES = 1_000_000;
const USUAL_NAME = 'Your level';

const PLACE = { x: ID, y: ID, width: v.optional(ID, 1), height: v.optional(ID, 1) };
const KIND = v.pipe(TEXT, v.trim(), v.toLowerCase(), v.picklist(ZONE_KINDS, `must be one of ${ZONE_KINDS.join(', ')}`));
const HEAD = v.object({ format: v.pipe(ID, v.minValue(1, 'must be 1 or more')) });
const FILE = v.object({
  name: v.optional(TEXT, ''),
  grid: v.array(TEXT, 'must be a list of text rows'),
  goal: v.object(PLACE, 'must be an object with x, y, width and height'),
  zones: v.optional(v.array(v.object({ kind: KIND, ...PLACE }, 'must be an object'), 'must be a list'), []),
});

/** `notes` says what was simplified or left out. */
interface ReadLevel {
  readonly level: AriaLevel;
  readonly notes: readonly string[];
}

export function checkLevelSize(bytes: number, head: Uint8Array): void {
  if (bytes > MAX_LEVEL_BYTES) {
    refuseOthers(head);
    throw new InputError(`An Aria level can be at most ${MAX_LEVEL_BYTES / 1e6} MB, not ${Math.ceil(bytes / 1e6)} MB.`);
  }
}

function refuseOthers(head: Uint8Array): void {
  const kind = kindOfFile(head);
  if (kind === null || kind === 'aria' || kind === 'json') return;
  throw notALevel(kind, 'a JSON object with format, grid, goal and zones, or in the editor from a text grid');
}

/** Throws an `InputError` that names the place of a fault. */
export function parseLevelFile(bytes: Uint8Array, legend?: Legend): ReadLevel {
  const text = textOf(bytes);
  if (text.trim() === '') throw new InputError('This file is empty.');
  refuseOthers(bytes);
  if (!/^\s*\{/.test(text)) {
    throw new InputError(
      'This is not an Aria level, which is a JSON object in UTF-8 with format, grid, goal and zones.',
    );
  }
  const value = parseJson(text);
  const { format } = shaped('level', HEAD, value);
  if (format > FORMAT) {
    throw new InputError(`This level has format ${format}, and this Evolarium reads up to ${FORMAT}. Use a newer one.`);
  }
  const { name, grid, goal, zones } = shaped('level', FILE, value);
  return levelOf(name, grid, goal, zones, legend);
}

export function levelOf(
  name: string,
  grid: readonly string[],
  goal: Rect,
  zones: readonly Zone[],
  legend?: Legend,
): ReadLevel {
  // The text reader drops blank rows at the top, which would move the goal and the zones.
  const { layout, notes } = parseLevel(grid.map((row) => row.trimEnd() || '-').join('\n'), legend, 0);
  const plainName = name
    .toWellFormed()
    .replace(/\p{Cc}/gu, ' ')
    .trim();
  return { level: checkLevel({ name: plainName || USUAL_NAME, layout: { ...layout, goal }, zones }), notes };
}

/** The text rows, with no flag: the goal is given apart. */
export function gridOf({ layout }: AriaLevel): string[] {
  return formatLevel({ ...layout, goal: layout.width - 2 })
    .replace('F', '-')
    .trimEnd()
    .split('\n');
}

/** A row or a zone to a line, so that a person can edit it. */
export function formatLevelFile(level: AriaLevel): string {
  const list = (items: readonly unknown[]): string =>
    `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join(',')}\n  ]`;
  const fields = [
    `"format": ${FORMAT}`,
    `"name": ${JSON.stringify(level.name)}`,
    `"grid": ${list(gridOf(level))}`,
    `"goal": ${JSON.stringify(level.layout.goal)}`,
    `"zones": ${list(level.zones)}`,
  ];
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}
