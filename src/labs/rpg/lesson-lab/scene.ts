import type { Game } from '../model/game';
import type { Stats } from '../model/stats';

/** One fight, as a lesson replays it. */
export interface ArenaScene {
  /** The game before the first turn, and after each. */
  readonly turns: readonly Game[];
  /** The monsters' stats added up, for each generation up to this one. */
  readonly pools: readonly Stats[];
}

/** How long a turn is on show, in frames. */
export const TURN_FRAMES = 60;
