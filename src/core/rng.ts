import tychei from 'seedrandom/lib/tychei.js';
import { log } from './maths';

/** Gives the next number from 0 up to, but not including, 1. */
export type Rng = () => number;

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

/** A draw with mean 0 and spread 1, by Marsaglia's polar method. */
export function gaussian(rng: Rng): number {
  for (;;) {
    const u = 2 * rng() - 1;
    const v = 2 * rng() - 1;
    const square = u * u + v * v;
    if (square < 1 && square > 0) return u * Math.sqrt((-2 * log(square)) / square);
  }
}
