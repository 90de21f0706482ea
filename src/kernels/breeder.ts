import { exp, log } from '../core/maths';
import { GENE_LIMIT } from '../core/neural/vector';
import type { GaBatch } from '../core/optimizers/ga/breeding';
import { geometricLimits, ZIGGURAT } from '../core/rng';
import type { FastBreeder } from '../core/training/task';
import compiled from './assembly/breed.ts?assemblyscript';
import { growTo, instantiate, type WasmExports } from './wasm';

interface Exports extends WasmExports {
  readonly WIDTHS: WebAssembly.Global;
  readonly HEIGHTS: WebAssembly.Global;
  useGaps(limits: number): void;
  startStream(seed: number): void;
  blend(first: number, second: number, child: number, genes: number, alpha: number, limit: number): void;
  mutate(child: number, genes: number, strength: number): void;
}

/** Makes the genetic algorithm's blended children in WebAssembly, with the same bits as `ga.make`. */
export class Breeder {
  private readonly wasm = instantiate<Exports>(compiled, { breed: { exp, log } });

  constructor() {
    this.write(this.wasm.WIDTHS.value, ZIGGURAT.widths);
    this.write(this.wasm.HEIGHTS.value, ZIGGURAT.heights);
  }

  /** The children, packed. */
  make({ parents: packed, pairs, firstPlace, key, alpha, mutation }: GaBatch, genes: number): Float64Array {
    const { wasm } = this;
    const count = pairs.length / 2;
    const bytes = 8 * genes;
    const limits = wasm.firstFreeAddress();
    const parents = limits + bytes + 8;
    const children = parents + packed.byteLength;
    growTo(wasm.memory, children + count * bytes + 8);
    this.write(limits, geometricLimits(mutation.rate, genes));
    this.write(parents, packed);
    wasm.useGaps(limits);
    for (let i = 0; i < count; i++) {
      const child = children + i * bytes;
      wasm.startStream(key + firstPlace + i);
      wasm.blend(parents + pairs[2 * i] * bytes, parents + pairs[2 * i + 1] * bytes, child, genes, alpha, GENE_LIMIT);
      wasm.mutate(child, genes, mutation.strength);
    }
    return new Float64Array(wasm.memory.buffer, children, count * genes).slice();
  }

  private write(address: number, values: Float64Array): void {
    new Float64Array(this.wasm.memory.buffer, address, values.length).set(values);
  }
}

let breeder: Breeder | undefined;

export const fastBreeder: FastBreeder = (optimizer, batch, genes) => {
  if (optimizer !== 'ga' || (batch as GaBatch).recombination !== 'blend') return null;
  breeder ??= new Breeder();
  return breeder.make(batch as GaBatch, genes);
};
