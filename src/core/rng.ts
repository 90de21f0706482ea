import tychei from 'seedrandom/lib/tychei.js';
import { exp, log } from './maths';

export interface Rng {
  /** The next number from 0 up to, but not including, 1. */
  (): number;
  /** The next 32 bits. */
  int32(): number;
}

/** Names a family of random streams. It is a plain number, so that it can travel to a worker. */
export type StreamKey = number;

/**
 * The key for one purpose in one generation of one run. Every stream derives from such a key, so a checkpoint holds no
 * generator state and work can be split in any way without changing a bit.
 */
export function streamKey(seed: number, generation: number, purpose: string): StreamKey {
  const rng = tychei(`${seed}/${generation}/${purpose}`);
  // 52 bits, which leaves room to add an index and stay a whole number.
  return (rng.int32() >>> 12) * 0x100000000 + (rng.int32() >>> 0);
}

/** Stream number `index` of a family. Tyche-i is made for many short streams from neighbouring seeds. */
export function stream(key: StreamKey, index = 0): Rng {
  return tychei(key + index);
}

/** A whole number from `low` to `high`, both included. */
export function integer(rng: Rng, low: number, high: number): number {
  return low + Math.floor(rng() * (high - low + 1));
}

export function pick<T>(rng: Rng, items: readonly T[]): T {
  return items[Math.floor(rng() * items.length)];
}

/**
 * For drawing how many tries fail before one succeeds, up to `most`: of the 2^32 draws, those below entry k give at
 * most k.
 */
export function geometricLimits(chance: number, most: number): Float64Array {
  const limits = new Float64Array(most + 1).fill(Infinity);
  for (let k = 0, failing = 1; k < most; k++) {
    failing *= 1 - chance;
    limits[k] = (1 - failing) * 0x100000000;
  }
  return limits;
}

export function geometric(rng: Rng, limits: Float64Array): number {
  const draw = rng.int32() >>> 0;
  let failures = 0;
  while (draw >= limits[failures]) failures++;
  return failures;
}

// The ziggurat of Marsaglia and Tsang (2000) covers half the bell curve with 128 layers of equal area.
const LAYERS = 128;
const TAIL_START = 3.442619855899;
const LAYER_AREA = 9.91256303526217e-3;

const bell = (x: number): number => exp((-x * x) / 2);

/** Layer i, from the bottom, reaches out to WIDTHS[i] and lies between HEIGHTS[i] and HEIGHTS[i + 1]. */
const WIDTHS = new Float64Array(LAYERS + 1);
WIDTHS[0] = LAYER_AREA / bell(TAIL_START);
WIDTHS[1] = TAIL_START;
for (let i = 1; i < LAYERS - 1; i++) WIDTHS[i + 1] = Math.sqrt(-2 * log(LAYER_AREA / WIDTHS[i] + bell(WIDTHS[i])));
const HEIGHTS = WIDTHS.map(bell);

/** For a fast path that makes the draws of `gaussian` itself. */
export const ZIGGURAT = { widths: WIDTHS, heights: HEIGHTS };

/** A draw with mean 0 and spread 1. Nearly always it takes one random number and no logarithm. */
export function gaussian(rng: Rng): number {
  for (;;) {
    // The low 7 bits pick the layer, and the other 25 a place in it, either side of 0.
    const bits = rng.int32();
    const layer = bits & (LAYERS - 1);
    const x = ((bits >> 7) + 0.5) * (1 / 0x1000000) * WIDTHS[layer];
    if (Math.abs(x) < WIDTHS[layer + 1]) return x;
    if (layer === 0) return Math.sign(x) * tail(rng);
    if (HEIGHTS[layer] + rng() * (HEIGHTS[layer + 1] - HEIGHTS[layer]) < bell(x)) return x;
  }
}

function tail(rng: Rng): number {
  for (;;) {
    const beyond = -log(1 - rng()) / TAIL_START;
    if (-2 * log(1 - rng()) > beyond * beyond) return TAIL_START + beyond;
  }
}
