/** A lesson's run of the arena: the scripted player fights generation after generation, won or lost. */
import type { Stop, Tracer } from '../../../core/lesson/trace';
import { percents } from '../../../core/words';
import { type Game, phaseOf, scriptedAction } from '../model/game';
import { newRun, withAction } from '../model/run';
import type { ArenaSettings } from '../model/settings';
import { STATS, type Stat, type Stats, sharesOf } from '../model/stats';
import { type ArenaScene, TURN_FRAMES } from './scene';

/** A figure is a stat's percentage of all that the monsters have. */
export const trace: Tracer<ArenaSettings, Stat, ArenaScene> = async (spec, onProgress) => {
  const { seed, settings, last, figures } = spec;
  const steps = Array.from({ length: last }, (_, index) => index + 1);
  const stops: Stop<ArenaScene>[] = [];
  let run = newRun({ seed, settings, changes: [] });
  const pools = (): Stats[] => run.bouts.map(({ pool }) => pool);
  const act = (): Game => {
    run = withAction(run, scriptedAction(settings.player, run.game));
    return run.game;
  };
  for (const step of steps) {
    while (run.game.generation < step) act();
    const turns = [run.game];
    while (phaseOf(run.game) === 'fighting') turns.push(act());
    if (spec.stops.includes(step)) {
      stops.push({ step, frames: (turns.length - 1) * TURN_FRAMES, scene: { turns, pools: pools() } });
    }
    onProgress?.(step / last);
  }
  return { seed, steps, stops, curves: figures.map((stat) => pools().map((pool) => percentOf(pool, stat))) };
};

/** As the stat mix beside it shows it, where the five add up to 100. */
function percentOf(pool: Stats, stat: Stat): number {
  const shares = sharesOf(pool);
  return Number.parseInt(percents(STATS.map((each) => shares[each]))[STATS.indexOf(stat)], 10) || 0;
}
