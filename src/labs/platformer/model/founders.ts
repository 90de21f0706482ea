/** Generation 0, which is bad on purpose. */
import type { Genome } from '../../../core/neural/genome';
import { gaussian, type Rng } from '../../../core/rng';
import { OUTPUT_COUNT } from './sensor-ranges';

export const ARCHETYPES = ['rusher', 'jumper', 'erratic'] as const;
export type Archetype = (typeof ARCHETYPES)[number];

/** `archetypes` is the mix of the three; `plain` is small random weights. */
export type Start = 'archetypes' | 'plain';

/** Large enough to outvote the random weights in about 19 agents of 20, with 16 hidden neurons. */
const HABIT = 50;
const PLAIN_SPREAD = 0.5;

const RECIPES: Record<Archetype, { spread: number; outputBiases?: readonly number[] }> = {
  rusher: { spread: 1.5, outputBiases: [-HABIT, HABIT, -HABIT] },
  jumper: { spread: 1.5, outputBiases: [-HABIT, HABIT, HABIT] },
  erratic: { spread: 3 },
};

const ROTA: readonly Archetype[] = ['rusher', 'jumper', 'rusher', 'erratic'];

/** Half are rushers, a quarter jumpers and a quarter erratic, at any size of population. */
export function archetypeOf(index: number, start: Start): Archetype | null {
  return start === 'plain' ? null : ROTA[index % ROTA.length];
}

export function drawFounder(rng: Rng, archetype: Archetype | null, hidden: number, into: Genome): void {
  const { spread, outputBiases } = archetype ? RECIPES[archetype] : { spread: PLAIN_SPREAD, outputBiases: undefined };
  for (let gene = 0; gene < into.length; gene++) into[gene] = spread * gaussian(rng);
  // The random votes grow with the root of their number.
  const biases = outputBiases?.map((bias) => bias * Math.sqrt(hidden / 16));
  if (biases) into.set(biases, into.length - OUTPUT_COUNT);
}
