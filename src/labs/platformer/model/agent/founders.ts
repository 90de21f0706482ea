/** Generation 0, which is bad on purpose. */
import { Vector } from '../../../../core/neural/vector';
import { gaussian, type Rng } from '../../../../core/rng';
import { OUTPUT_COUNT } from '../sensors/ranges';
import { SENSOR_SETS, type SensorSet } from '../sensors/sensor-sets';
import { type NetworkSettings, shapeOf } from './attempt';

export const ARCHETYPES = ['rusher', 'jumper', 'erratic'] as const;
export type Archetype = (typeof ARCHETYPES)[number];

/** `archetypes` is the mix of the three; `plain` is small random weights; `detectors` is explained at `drawDetectors`. */
export type Start = 'archetypes' | 'plain' | 'detectors';

type FounderSettings = NetworkSettings & { readonly start: Start };

/** Large enough to outvote the random weights in about 19 agents of 20, with 16 hidden neurons. */
const HABIT = 50;
const PLAIN_SPREAD = 0.5;
/** A detector's weight, in its sensor's gains, and the furthest limit that it may have, as a share of the sensor's range. */
const STEEPNESS = 2;
const FURTHEST_LIMIT = 0.5;

const RECIPES: Record<Archetype, { spread: number; outputBiases?: readonly number[] }> = {
  rusher: { spread: 1.5, outputBiases: [-HABIT, HABIT, -HABIT] },
  jumper: { spread: 1.5, outputBiases: [-HABIT, HABIT, HABIT] },
  erratic: { spread: 3 },
};

const ROTA: readonly Archetype[] = ['rusher', 'jumper', 'rusher', 'erratic'];

/** Half are rushers, a quarter jumpers and a quarter erratic, at any size of population. */
export function archetypeOf(index: number, start: Start): Archetype | null {
  return start === 'archetypes' ? ROTA[index % ROTA.length] : null;
}

export function drawFounder(rng: Rng, place: number, settings: FounderSettings, into: Vector): void {
  const archetype = archetypeOf(place, settings.start);
  const { spread, outputBiases } = archetype ? RECIPES[archetype] : { spread: PLAIN_SPREAD, outputBiases: undefined };
  for (let gene = 0; gene < into.length; gene++) into[gene] = spread * gaussian(rng);
  // The random votes grow with the root of their number.
  const deeper = settings.secondHidden ? spread * Math.sqrt(settings.secondHidden / 2) : 1;
  const biases = outputBiases?.map((bias) => bias * Math.sqrt(settings.hidden / 16) * deeper);
  if (biases) into.set(biases, into.length - OUTPUT_COUNT);
  if (settings.start === 'detectors') drawDetectors(rng, settings, into);
}

/** For each gene, how large a useful change to it is. */
export function geneScales(settings: FounderSettings): Float64Array {
  const scales = new Float64Array(Vector.length(shapeOf(settings))).fill(1);
  const { gains }: SensorSet = SENSOR_SETS[settings.sensors];
  for (const weights of Vector.decode(scales, shapeOf(settings)).hidden.weights) Object.assign(weights, gains);
  return scales;
}

/**
 * Each hidden neuron starts out firing when one distance, to a hole or an enemy, is under some random limit. What to do
 * about it is left to learning: the weights to the buttons stay random.
 */
function drawDetectors(rng: Rng, settings: FounderSettings, genome: Vector): void {
  const { gains, distances }: SensorSet = SENSOR_SETS[settings.sensors];
  if (distances.length === 0) return;
  const { weights, biases } = Vector.decode(genome, shapeOf(settings)).hidden;
  weights.forEach((row, neuron) => {
    const sensor = distances[neuron % distances.length];
    const steepness = STEEPNESS * gains[sensor];
    row[sensor] = -steepness;
    biases[neuron] = steepness * rng() * FURTHEST_LIMIT;
  });
}
