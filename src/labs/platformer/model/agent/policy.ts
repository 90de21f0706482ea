/** An agent outside its run. */
import { type Genome, isVector } from '../../../../core/neural/genome';
import { compile } from '../../../../core/neural/network';
import { graphPolicy, mlpPolicy, type Policy } from '../../../../core/neural/policy';
import { Vector } from '../../../../core/neural/vector';
import type { Settings } from '../../../../core/settings';
import type { Turn } from '../../../../core/turn';
import { type LevelSettings, levelsIn } from '../levels/levels';
import { SENSOR_SETS } from '../sensors/sensor-sets';
import { type AttemptSettings, blueprintOf, nodeName, OUTPUT_NAMES, shapeOf } from './attempt';

/** An action is 1 for a button that is pressed, and otherwise 0. */
export function policy(genome: Genome, settings: AttemptSettings): Policy {
  if (isVector(genome)) {
    return mlpPolicy(
      Vector.decode(genome, shapeOf(settings)),
      SENSOR_SETS[settings.sensors].names,
      OUTPUT_NAMES,
      'step',
    );
  }
  const blueprint = blueprintOf(settings);
  return graphPolicy(compile(genome, blueprint), blueprint, (node) => nodeName(node, settings), 'step');
}

export function episodeSettings(_genome: Genome, turn: Turn<LevelSettings>, seed?: number): Settings {
  if (turn.settings.levelsPerGeneration === 0) return {};
  return {
    levelsPerGeneration: 0,
    levelSeed: seed ?? levelsIn('training', turn.settings.levelStyle, turn).next().value.seed,
  };
}
