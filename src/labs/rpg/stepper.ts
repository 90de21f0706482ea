/** `train rpg`: a scripted player fights one generation a step, won or lost. */

import { hashArenaRun } from '../../core/format/rpg';
import { withHead } from '../../core/format/saved';
import type { Stepper } from '../../core/lab/stepper';
import { plural } from '../../core/words';
import { runOfLink } from './link';
import { winsOf } from './model/game';
import { fullName } from './model/names';
import {
  type ArenaRun,
  boutOf,
  chosenPlayer,
  comingSettings,
  newRun,
  withNewSettings,
  withScriptedFight,
} from './model/run';
import { type ArenaSettings, arenaRules } from './model/settings';
import { restoreArena } from './restore';

export const arenaStepper: Stepper<ArenaSettings, ArenaRun> = {
  ...arenaRules,
  measure: {
    score: 'wins',
    units: { score: 'wins', cost: 'fights' },
    success: 'the player wins every fight',
    // All wins compare. Stored sweeps name their scale so.
    scale: () => ',',
  },
  start: newRun,
  restore: restoreArena,
  follow: runOfLink,
  save: (run) => withHead(arenaRules, run),
  settingsOf: comingSettings,
  change: withNewSettings,
  step(from) {
    // A file can be resumed in mid-fight, with another player. A new run follows its recipe.
    const run = withScriptedFight(from, from.moves === '' ? undefined : chosenPlayer(from));
    const { generation, monster, player, won, turns } = boutOf(run.game);
    return {
      run,
      line: { generation, monster: monster.stats, player, won, turns },
      text: `Fight ${generation}: ${won ? 'beat' : 'lost to'} ${fullName(monster.stats)} in ${plural(turns, 'turn')}`,
    };
  },
  summary: (run) => ({
    seed: run.recipe.seed,
    generations: run.game.generation,
    wins: winsOf(run.game),
    hash: hashArenaRun(run),
  }),
};
