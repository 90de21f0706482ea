/** A defined task, stepped by hand. */
import { MAX_SEED } from '../recipe';
import { type Simulation, unitChannel } from '../simulation';
import type { TaskDefinition } from './definitions';
import { TaskEpisode } from './episode';
import type { DefinedSettings } from './rules';

/** With fresh episodes, each has the seed after that of the one before. Otherwise one with no seed is episode 0. */
export function simulationOf(definition: TaskDefinition, { episodes }: DefinedSettings): Simulation {
  let next = 0;
  return {
    observations: definition.inputs.map((name) => ({ name, min: -Infinity, max: Infinity })),
    actions: definition.outputs.map(unitChannel),
    begin(seed = next) {
      if (episodes > 0) next = (seed + 1) % (MAX_SEED + 1);
      const episode = new TaskEpisode(definition, seed, null);
      const seen = new Float64Array(definition.inputs.length);
      let reward = 0;
      return {
        observe() {
          const before = [...seen];
          try {
            episode.observe(seen);
            return [...seen];
          } catch (error) {
            // Training never observes a last state, so a sound task may be unable to.
            if (episode.ended) return before;
            throw error;
          }
        },
        step(actions) {
          reward = episode.step(actions);
        },
        reward: () => reward,
        standing: () => ({
          score: episode.score,
          frames: episode.steps,
          ending: episode.done ? 'done' : episode.ended ? 'timeout' : null,
        }),
      };
    },
  };
}
