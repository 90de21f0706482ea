/** How an episode of a defined task went: what its `behaviour` says, or else how long it lasted and its mean actions. */
import type { BehaviourSpace } from '../training/behaviour';
import { shown, type TaskDefinition } from './definitions';
import { TaskEpisode } from './episode';
import { BadResult, isList, type Moment } from './faults';

const MAX_AXES = 64;
/** The most actions whose means stand in for a behaviour. */
const MEAN_ACTIONS = 4;

/** For a task with a `behaviour`, this calls it once to count its numbers. */
export function spaceOf(definition: TaskDefinition, moment: Moment): BehaviourSpace {
  if (definition.behaviour) {
    const axes = Array.from({ length: countAxes(definition, moment) }, (_, axis) => ({
      name: `Behaviour ${axis + 1}`,
      min: 0,
      max: 1,
    }));
    return { axes, grid: [0, Math.min(1, axes.length - 1)], novelty: [...axes.keys()] };
  }
  const means = definition.outputs.slice(0, MEAN_ACTIONS).map((name) => ({ name: `Mean ${name}`, min: -1, max: 1 }));
  const axes = [...means, { name: 'Steps', min: 0, max: definition.maxSteps }];
  return { axes, grid: [0, 1], novelty: [...axes.keys()] };
}

/** From the first state if that will do, and else from the last of an episode with no action. */
function countAxes(definition: TaskDefinition, moment: Moment): number {
  const episode = new TaskEpisode(definition, 0, moment);
  const count = (): number => {
    const values = definition.behaviour?.(episode.state);
    if (isList(values) && values.length >= 1 && values.length <= MAX_AXES) return values.length;
    throw new BadResult(`returned ${shown(values)}, not a list of 1 to ${MAX_AXES} numbers`);
  };
  try {
    return count();
  } catch {
    while (!episode.ended) episode.step(definition.outputs.map(() => 0));
  }
  try {
    return count();
  } catch (error) {
    throw episode.fault('behaviour', error);
  }
}
