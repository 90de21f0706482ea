/** One agent's attempt at a level, on the readable engine. */
import { Genome } from '../../../core/neural/genome';
import { type Activity, forward, type Shape } from '../../../core/neural/mlp';
import { TILE } from '../../../core/platform/constants';
import { type Ending, Engine, type GameState } from '../../../core/platform/engine';
import type { Level } from '../../../core/platform/level';
import type { Actions } from '../../../core/platform/player';
import type { World } from '../../../core/platform/world';
import type { Task } from '../../../core/task';
import { OUTPUT_COUNT, SENSOR_COUNT } from './sensor-ranges';
import { sense } from './sensors';

/** The settings that decide how a genome is read and scored. */
export type AttemptSettings = {
  readonly hidden: number;
  readonly speedBonus: 'always' | 'goal';
};

/** A frame of the game, with what the agent senses in it and what its network makes of that. */
export interface Moment {
  readonly game: GameState;
  readonly sensors: readonly number[];
  readonly activity: Activity;
}

export const OUTPUT_NAMES: readonly string[] = ['Left', 'Right', 'Jump'];

export function shapeOf(settings: AttemptSettings): Shape {
  return { inputs: SENSOR_COUNT, hidden: settings.hidden, outputs: OUTPUT_COUNT };
}

export function actionsOf(outputs: ArrayLike<number>): Actions {
  return { moveLeft: outputs[0] > 0, moveRight: outputs[1] > 0, jump: outputs[2] > 0 };
}

/** Tiles covered, up to the goal, plus up to 1 for time left. */
export function fitness(world: World, ending: Ending, maxX: number, frames: number, settings: AttemptSettings): number {
  const distance = ending === 'goal' ? world.goal.x : Math.min(maxX, world.goal.x);
  const earnsBonus = settings.speedBonus === 'always' || ending === 'goal';
  return distance / TILE + (earnsBonus ? 1 - frames / world.maxFrames : 0);
}

export function attempt(level: Level, genome: Genome, settings: AttemptSettings): Task<Moment> {
  const network = Genome.decode(genome, shapeOf(settings));
  const observe = (game: GameState): Moment => {
    const sensors = sense(game);
    return { game, sensors, activity: forward(network, sensors) };
  };
  return {
    begin: () => observe(Engine.start(level)),
    advance: ({ game, activity }) => observe(Engine.step(game, actionsOf(activity.outputs))),
    result: ({ game: { world, player, frame, over } }) =>
      over && { ending: over, score: fitness(world, over, player.maxX, frame, settings), frames: frame },
  };
}
