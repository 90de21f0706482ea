import { arenaRunSchema } from '../../core/format/rpg';
import { restoreSaved, type Saved } from '../../core/format/saved';
import { POPULATION } from './model/breeding';
import { fullHp, MAX_FOCUS } from './model/fight';
import { FIRST_STAT, MAX_POTIONS, POINTS_A_WIN } from './model/game';
import { type ArenaRun, MAX_MOVES, MOVE_CODES } from './model/run';
import { arenaRules } from './model/settings';

const SCHEMA = arenaRunSchema({
  table: arenaRules.table,
  population: POPULATION,
  pointsAWin: POINTS_A_WIN,
  maxPotions: MAX_POTIONS,
  maxFocus: MAX_FOCUS,
  maxMoves: MAX_MOVES,
  moveCodes: Object.values(MOVE_CODES),
  fullHp,
  // In one generation the player gains the points of a win at most, and a monster the generation's number.
  highestStat: (generation) => FIRST_STAT + generation * Math.max(POINTS_A_WIN, generation),
});

export function restoreArena(saved: Saved): ArenaRun {
  return restoreSaved(arenaRules, SCHEMA, saved);
}
