/** One agent's attempt at a level, on the readable engine. */

import type { Episode } from '../../../../core/episode';
import { hasFormula } from '../../../../core/formula/progress';
import type { Blueprint, NodeId } from '../../../../core/neural/blueprint';
import { type Genome, isVector } from '../../../../core/neural/genome';
import { type Activity, forward, type Shape } from '../../../../core/neural/mlp';
import { activate, compile } from '../../../../core/neural/network';
import { Vector } from '../../../../core/neural/vector';
import { Engine, type GameState } from '../../../../core/platform/engine';
import type { Level } from '../../../../core/platform/level';
import type { Actions } from '../../../../core/platform/player';
import { OUTPUT_COUNT } from '../sensors/ranges';
import { SENSOR_SETS, type SensorSetName } from '../sensors/sensor-sets';
import { advanceTally, beginTally, FITNESS, measure, progressAt, type ScoreSettings, type Tally } from './measures';

/** The settings that decide how a genome is read and scored. */
export type AttemptSettings = ScoreSettings & {
  readonly hidden: number;
  readonly secondHidden: number;
  readonly sensors: SensorSetName;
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
  readonly tally: Tally;
}

export const OUTPUT_NAMES: readonly string[] = ['Left', 'Right', 'Jump'];

export type NetworkSettings = Pick<AttemptSettings, 'hidden' | 'secondHidden' | 'sensors'>;

export function shapeOf({ sensors, hidden, secondHidden: second }: NetworkSettings): Shape {
  return { inputs: SENSOR_SETS[sensors].names.length, hidden, second, outputs: OUTPUT_COUNT };
}

/** The sensors, the bias and the buttons have ids in that order, from 0. */
export function blueprintOf({ hidden, secondHidden: second, sensors }: NetworkSettings): Blueprint {
  const bias = SENSOR_SETS[sensors].names.length;
  const inputs = Array.from({ length: bias + 1 }, (_, node) => node);
  return { inputs, bias, hidden, second, outputs: OUTPUT_NAMES.map((_, index) => bias + 1 + index), traits: [] };
}

export function nodeName(node: NodeId, { sensors }: Pick<AttemptSettings, 'sensors'>): string {
  return [...SENSOR_SETS[sensors].names, 'Constant', ...OUTPUT_NAMES][node];
}

/** In either encoding, a button is pressed while its output is above 0. */
function brainOf(genome: Genome, settings: AttemptSettings): (sensors: readonly number[]) => Activity {
  if (isVector(genome)) {
    const layers = Vector.decode(genome, shapeOf(settings));
    return (sensors) => forward(layers, sensors);
  }
  const network = compile(genome, blueprintOf(settings));
  const values = new Float64Array(network.nodes.length);
  return (sensors) => {
    values.set([...sensors, 1]);
    activate(network, values);
    return {
      hidden: [...values.subarray(network.inputCount, -OUTPUT_COUNT)],
      outputs: [...values.subarray(-OUTPUT_COUNT)],
    };
  };
}

export function actionsOf(outputs: ArrayLike<number>): Actions {
  return { moveLeft: outputs[0] > 0, moveRight: outputs[1] > 0, jump: outputs[2] > 0 };
}

/** A value for each of `MEASURES`, if the attempt ended now. */
export function measuresAt({ game, tally }: Pick<Moment, 'game' | 'tally'>, settings: ScoreSettings): Float64Array {
  return measure(game.world, game.over, game.player.maxX, game.frame, tally, settings);
}

/**
 * The score under `fitness` if the attempt ended now. At its end that is what training gives it. `environment` uses it: a
 * step's reward is the change in this, counted from 0.
 */
export function scoreSoFar(moment: Pick<Moment, 'game' | 'tally'>, settings: ScoreSettings): number {
  const { world, over, player, frame } = moment.game;
  if (!hasFormula(settings)) return progressAt(world, over, player.maxX, frame, settings);
  return FITNESS.formulaOf(settings)(measuresAt(moment, settings));
}

export function attempt(level: Level, genome: Genome, settings: AttemptSettings): Episode<Moment> {
  const think = brainOf(genome, settings);
  const { decideEvery, patience } = settings;
  const decide = (game: GameState, progressed: number, tally: Tally): Moment => {
    const sensors = SENSOR_SETS[settings.sensors].read(game, game.frame - progressed);
    return { game, sensors, activity: think(sensors), progressed, tally };
  };
  return {
    begin() {
      const game = Engine.start(level);
      return decide(game, 0, beginTally(game.player));
    },
    advance({ game: before, sensors, activity, progressed: then, tally: counted }) {
      const actions = actionsOf(activity.outputs);
      const next = Engine.step(before, actions);
      const tally = before.over ? counted : advanceTally(counted, before.player, actions, next.player);
      const progressed = next.player.maxX > before.player.maxX ? next.frame : then;
      const givesUp = patience > 0 && !next.over && next.frame - progressed >= patience;
      const game: GameState = givesUp ? { ...next, over: 'timeout' } : next;
      return game.frame % decideEvery === 0
        ? decide(game, progressed, tally)
        : { game, sensors, activity, progressed, tally };
    },
    result(moment) {
      const { world, player, frame, over } = moment.game;
      if (!over) return null;
      const result = { ending: over, score: scoreSoFar(moment, settings), frames: frame };
      return hasFormula(settings)
        ? { ...result, progress: progressAt(world, over, player.maxX, frame, settings) }
        : result;
    },
  };
}
