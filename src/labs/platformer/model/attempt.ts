/** One agent's attempt at a level, on the readable engine. */
import { Genome } from '../../../core/neural/genome';
import { type Activity, forward, type Shape } from '../../../core/neural/mlp';
import { TILE } from '../../../core/platform/constants';
import { type Ending, Engine, type GameState } from '../../../core/platform/engine';
import type { Level } from '../../../core/platform/level';
import type { Actions } from '../../../core/platform/player';
import type { World } from '../../../core/platform/world';
import type { Task } from '../../../core/task';
import { OUTPUT_COUNT } from './sensor-ranges';
import { SENSOR_SETS, type SensorSetName } from './sensor-sets';

/** The settings that decide how a genome is read and scored. */
export type AttemptSettings = {
  readonly hidden: number;
  readonly sensors: SensorSetName;
  readonly speedBonus: 'always' | 'goal';
  /** Frames for which a decision is held. */
  readonly decideEvery: number;
  /** An attempt times out after so many frames with no new furthest point. 0 is never. */
  readonly patience: number;
};

/** A frame of the game, with what the agent sensed at its last decision and what its network made of that. */
export interface Moment {
  readonly game: GameState;
  readonly sensors: readonly number[];
  readonly activity: Activity;
  /** The frame on which it last got further than before. */
  readonly progressed: number;
}

export const OUTPUT_NAMES: readonly string[] = ['Left', 'Right', 'Jump'];

export function shapeOf(settings: Pick<AttemptSettings, 'hidden' | 'sensors'>): Shape {
  return { inputs: SENSOR_SETS[settings.sensors].names.length, hidden: settings.hidden, outputs: OUTPUT_COUNT };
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
  const { decideEvery, patience } = settings;
  const decide = (game: GameState, progressed: number): Moment => {
    const sensors = SENSOR_SETS[settings.sensors].read(game);
    return { game, sensors, activity: forward(network, sensors), progressed };
  };
  return {
    begin: () => decide(Engine.start(level), 0),
    advance({ game: before, sensors, activity, progressed: then }) {
      const next = Engine.step(before, actionsOf(activity.outputs));
      const progressed = next.player.maxX > before.player.maxX ? next.frame : then;
      const givesUp = patience > 0 && !next.over && next.frame - progressed >= patience;
      const game: GameState = givesUp ? { ...next, over: 'timeout' } : next;
      return game.frame % decideEvery === 0 ? decide(game, progressed) : { game, sensors, activity, progressed };
    },
    result: ({ game: { world, player, frame, over } }) =>
      over && { ending: over, score: fitness(world, over, player.maxX, frame, settings), frames: frame },
  };
}
