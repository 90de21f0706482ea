import { COLOURS } from '../../render/palette';
import type { Stat } from './model/stats';

/** A stat has one colour on a monster's body, on its buttons and in the chart. */
export const STAT_COLOURS: Readonly<Record<Stat, string>> = {
  health: COLOURS.goal,
  atk: COLOURS.enemy,
  def: '#5b9be0',
  magic: '#9a62e8',
  mDef: '#f0c433',
};
