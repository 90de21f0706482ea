/** A child's genes one by one, as the panel draws and tells them. */
import { Vector } from '../../core/neural/vector';
import { blendRange } from '../../core/optimizers/ga/explain';
import type { Mating } from '../../core/training/why';
import { type AttemptSettings, OUTPUT_NAMES, shapeOf } from '../../labs/platformer/model/agent/attempt';
import { SENSOR_SETS } from '../../labs/platformer/model/sensors/sensor-sets';
import { formatGene } from './words';

export interface Gene {
  readonly index: number;
  readonly name: string;
  readonly first: number;
  readonly second: number;
  /** The ends of the range in which blending could put it. */
  readonly low: number;
  readonly high: number;
  readonly blended: number;
  readonly child: number;
  /** 0 unless it mutated. */
  readonly nudge: number;
}

/** Genes `from` up to `to` play one role. */
export interface GeneGroup {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

export function nameGenes(settings: AttemptSettings): { names: string[]; groups: GeneGroup[] } {
  const shape = shapeOf(settings);
  const sensors = SENSOR_SETS[settings.sensors].names;
  // Decoding the genes' own indexes tells where each one goes.
  const indexes = Float64Array.from({ length: Vector.length(shape) }, (_, index) => index);
  const { hidden, output } = Vector.decode(indexes, shape);
  const names: string[] = [];
  for (const [neuron, weights] of hidden.weights.entries()) {
    for (const [sensor, gene] of weights.entries()) names[gene] = `${sensors[sensor]} → neuron ${neuron + 1}`;
    names[hidden.biases[neuron]] = `Bias of neuron ${neuron + 1}`;
  }
  for (const [button, weights] of output.weights.entries()) {
    for (const [neuron, gene] of weights.entries()) names[gene] = `Neuron ${neuron + 1} → ${OUTPUT_NAMES[button]}`;
    names[output.biases[button]] = `Bias of ${OUTPUT_NAMES[button]}`;
  }
  const starts = [0, hidden.biases[0], output.weights[0][0], output.biases[0], indexes.length];
  const groups = ['Sensors → neurons', 'Biases', 'Neurons → buttons', 'Biases'].map((name, group) => ({
    name,
    from: starts[group],
    to: starts[group + 1],
  }));
  return { names, groups };
}

export function genesOf({ contests, alpha, blended, child }: Mating, names: readonly string[]): Gene[] {
  return names.map((name, index) => {
    const [first, second] = contests.map(({ winner }) => (winner.genome as Vector)[index]);
    const [low, high] = blendRange(first, second, alpha);
    const nudge = child[index] - blended[index];
    return { index, name, first, second, low, high, blended: blended[index], child: child[index], nudge };
  });
}

export function describeGene({ first, second, low, high, blended, child, nudge }: Gene): string {
  const blend =
    first === second
      ? `Both parents have ${formatGene(first)}, so blending kept it.`
      : `Parent A has ${formatGene(first)} and parent B ${formatGene(second)}. Blending could land from ${formatGene(low)} to ${formatGene(high)}, and gave ${formatGene(blended)}.`;
  const mutation =
    nudge === 0
      ? 'Mutation left it alone.'
      : `Mutation nudged it ${nudge > 0 ? 'up' : 'down'} by ${formatGene(Math.abs(nudge))}, to ${formatGene(child)}.`;
  return `${blend} ${mutation}`;
}
