/** A lesson's run of the arena: the scripted player fights generation after generation, won or lost. */
import type { Stop, Tracer } from '../../../core/lesson/trace';
import { type Game, phaseOf, scriptedAction } from '../model/game';
import { newRun, withAction } from '../model/run';
import type { ArenaSettings } from '../model/settings';
import { type Stat, type Stats, sharesOf } from '../model/stats';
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
  return { seed, steps, stops, curves: figures.map((stat) => pools().map((pool) => 100 * sharesOf(pool)[stat])) };
};
