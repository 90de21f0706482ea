/** A scene of a defined task, played again for the page. */
import { asGraph } from '../neural/genome';
import { compile, type Network } from '../neural/network';
import { brainOf } from './brain';
import type { DrawingContext, TaskDefinition } from './definitions';
import { TaskEpisode } from './episode';
import type { DefinedScene } from './task';

/** It holds until the next call of `at`, since a task may change its state in place. */
export interface TaskFrame {
  readonly state: unknown;
  readonly step: number;
  /** The rewards so far. */
  readonly score: number;
  /** Of each of the network's nodes, as it decides in this state. After the last step, as it last decided. */
  readonly values: Float64Array;
  /** Calls the task's `draw`, if it has one. An error names the function, the generation and the seed. */
  draw(context: DrawingContext, width: number, height: number): void;
}

export interface TaskReplay {
  readonly network: Network;
  /** Past the end, this is the last frame. Going back plays from the start. */
  at(step: number): TaskFrame;
}

export function replayOf(definition: TaskDefinition, scene: DefinedScene): TaskReplay {
  const { champion, blueprint } = scene;
  const graph = asGraph(champion.genome, blueprint);
  const brain = brainOf(graph, blueprint);
  let episode: TaskEpisode | undefined;
  let actions: number[] = [];
  return {
    network: compile(graph, blueprint),
    at(step) {
      if (!episode || step < episode.steps) {
        episode = new TaskEpisode(definition, scene.episode, scene);
        actions = episode.decide(brain);
      }
      const now = episode;
      while (now.steps + 1 <= step && !now.ended) {
        now.step(actions);
        if (!now.ended) actions = now.decide(brain);
      }
      return {
        state: now.state,
        step: now.steps,
        score: now.score,
        values: brain.values,
        draw(context, width, height) {
          try {
            definition.draw?.(context, now.state, width, height);
          } catch (error) {
            throw now.fault('draw', error);
          }
        },
      };
    },
  };
}
