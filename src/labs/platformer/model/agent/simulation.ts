/** The platformer, stepped by hand. */
import type { GraphGenome } from '../../../../core/neural/graph';
import { type Simulation, unitChannel } from '../../../../core/simulation';
import { type LevelSettings, layoutOf, levelFrom, levelsIn } from '../levels/levels';
import { SENSOR_SETS } from '../sensors/sensor-sets';
import { type AttemptSettings, attempt, OUTPUT_NAMES, scoreSoFar } from './attempt';

/** Each of its decisions is replaced by the caller's. */
const NO_BRAIN: GraphGenome = { wires: [], traits: {} };

/** With fresh levels each episode has a new training level, and a seed starts their sequence again. */
export function platformerSimulation(settings: AttemptSettings & LevelSettings): Simulation {
  const { names, read } = SENSOR_SETS[settings.sensors];
  const fixed = settings.levelsPerGeneration === 0 ? levelFrom(layoutOf(settings), settings) : null;
  let fresh = levelsIn('training', settings.levelStyle);
  return {
    observations: names.map(unitChannel),
    actions: OUTPUT_NAMES.map(unitChannel),
    begin(seed) {
      if (seed !== undefined) fresh = levelsIn('training', settings.levelStyle, { seed, generation: 0 });
      const episode = attempt(fixed ?? levelFrom(fresh.next().value.layout, settings), NO_BRAIN, settings);
      let moment = episode.begin();
      return {
        observe: () => read(moment.game, moment.game.frame - moment.progressed),
        step(outputs) {
          moment = { ...moment, activity: { hidden: [], outputs } };
          do moment = episode.advance(moment);
          while (!moment.game.over && moment.game.frame % settings.decideEvery !== 0);
        },
        standing: () => ({ score: scoreSoFar(moment, settings), frames: moment.game.frame, ending: moment.game.over }),
      };
    },
  };
}
