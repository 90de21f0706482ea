import { RIVAL_COLOURS } from '../../render/palette';
import type { Series } from '../chart/chart-data';

/** The lists differ in length, so a variant past their ends still gets a pairing of its own. */
const COLOURS = [...RIVAL_COLOURS, '#ee7a52', '#9aa3b2'];
const DASHES = [
  false,
  [7, 4],
  [2, 3],
  [10, 3, 2, 3],
  [14, 5],
  [2, 3, 2, 8],
  [4, 7],
  [8, 3, 2, 3, 2, 3],
  [4, 2],
] as const;

/** The bands of more variants would hide one another. */
export const MAX_BANDS = 4;

/** The line of the variant in this place. Its dashes tell it apart without the colour. */
export function lineOf(label: string, place: number): Series {
  return { label, colour: COLOURS[place % COLOURS.length], width: 2.5, dashed: DASHES[place % DASHES.length] };
}
