import type { Layer, Mlp, Shape } from './mlp';

/** A network as a flat list: layer by layer, the weights (neuron by neuron) and then the biases. Never changed once made. */
export type Vector = Float64Array;

/** Genes stay within this. Some searches widen them without end, and would reach infinity and then NaN. */
export const GENE_LIMIT = 1e6;

function length({ inputs, hidden, second = 0, outputs }: Shape): number {
  return (inputs + 1) * hidden + (hidden + 1) * second + ((second || hidden) + 1) * outputs;
}

/** The network shares the genome's memory. */
function decode(genome: Vector, shape: Shape): Mlp {
  const { inputs, hidden, second, outputs } = shape;
  if (genome.length !== length(shape)) {
    const sizes = [inputs, hidden, second || [], outputs].flat().join('-');
    throw new RangeError(`A ${sizes} network takes ${length(shape)} genes, not ${genome.length}.`);
  }
  let next = 0;
  const take = (count: number): Float64Array => {
    next += count;
    return genome.subarray(next - count, next);
  };
  const layer = (sources: number, neurons: number): Layer => ({
    weights: Array.from({ length: neurons }, () => take(sources)),
    biases: take(neurons),
  });
  return {
    hidden: layer(inputs, hidden),
    ...(second && { second: layer(hidden, second) }),
    output: layer(second || hidden, outputs),
  };
}

/** Genomes of one length, end to end in one array: the form in which they travel. */
function pack(genomes: readonly Vector[]): Float64Array {
  const genes = genomes[0]?.length ?? 0;
  const packed = new Float64Array(genomes.length * genes);
  for (let i = 0; i < genomes.length; i++) packed.set(genomes[i], i * genes);
  return packed;
}

/** The genomes share the memory of `packed`. */
function unpack(packed: Float64Array, genes: number): Vector[] {
  const genomes: Vector[] = [];
  for (let start = 0; start < packed.length; start += genes) genomes.push(packed.subarray(start, start + genes));
  return genomes;
}

export const Vector = { length, decode, pack, unpack };
