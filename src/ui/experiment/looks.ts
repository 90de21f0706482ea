import { rivalColour } from '../../render/palette';
import type { Series } from '../chart/chart-data';

const DASHES = [false, [7, 4], [2, 3], [10, 3, 2, 3], [14, 5], [2, 3, 2, 8]] as const;

/** The line of the variant in this place. Its dashes tell it apart without the colour. */
export function lineOf(label: string, place: number): Series {
  return { label, colour: rivalColour(place), width: 2.5, dashed: DASHES[place] };
}
