/** Genomes that owe nothing to any earlier one, in either encoding. */
import type { GraphGenome } from '../neural/graph';
import type { Vector } from '../neural/vector';
import { genesOf } from '../neural/vector-layout';
import { founder, type Mutator } from '../optimizers/neat/mutation';
import { gaussian, pick, stream, streamKey } from '../rng';
import type { Settings } from '../settings';
import type { Turn } from '../turn';
import type { Task } from './task';

/** The σ of a vector's genes. */
const SPREAD = 0.5;
/** Random inputs that each output of a graph is connected to. */
const FIRST_CONNECTIONS = 3;

/** Fills in the founders of the places from `firstPlace` on. */
export function drawVectors(
  task: Task,
  { seed, generation, settings }: Turn,
  firstPlace: number,
  into: readonly Vector[],
): void {
  const key = streamKey(seed, generation, 'founders');
  into.forEach((genome, index) => {
    const rng = stream(key, firstPlace + index);
    if (task.founders) task.founders.draw(rng, firstPlace + index, settings, genome);
    else for (let gene = 0; gene < genome.length; gene++) genome[gene] = SPREAD * gaussian(rng);
  });
}

/** For each gene of a vector, how large a useful change to it is. */
export function scalesOf(task: Task, settings: Settings): Float64Array {
  return task.founders?.scales(settings) ?? new Float64Array(genesOf(task.blueprint(settings))).fill(1);
}

/** They are drawn on one thread, as their connections are numbered in order. */
export function drawGraphs(
  task: Task,
  { seed, generation, settings }: Turn,
  mutator: Mutator,
  count: number,
): GraphGenome[] {
  const { inputs, bias } = mutator.blueprint;
  const first = task.firstInputs?.(settings) ?? [bias];
  const key = streamKey(seed, generation, 'children');
  return Array.from({ length: count }, (_, index) =>
    founder(stream(key, index), mutator, (rng) => [
      ...first,
      ...Array.from({ length: FIRST_CONNECTIONS }, () => pick(rng, inputs)),
    ]),
  );
}
