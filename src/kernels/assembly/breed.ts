/**
 * Breeding, which in JavaScript takes half as long as scoring. `core/optimizers/ga/operators.ts` and `core/rng.ts`
 * define it, and this gives their bits.
 */

declare function exp(x: f64): f64;
declare function log(x: f64): f64;

const LAYERS = 128;
export const WIDTHS = memory.data(8 * (LAYERS + 1), 16);
export const HEIGHTS = memory.data(8 * (LAYERS + 1), 16);
/** For the first bits of a draw, the least gap that it can give (Chen and Asau 1974). */
const GUIDE_BITS = 10;
const GUIDE = memory.data(4 << GUIDE_BITS, 16);
const TWO_TO_THE_32: f64 = 4294967296;

let limits: usize = 0;

// The state of seedrandom's Tyche-i.
let a = 0;
let b = 0;
let c = 0;
let d = 0;

export function firstFreeAddress(): usize {
  return (__heap_base + 63) & ~63;
}

export function useGaps(geometricLimits: usize): void {
  limits = geometricLimits;
  for (let bucket = 0, gap = 0; bucket < 1 << GUIDE_BITS; bucket++) {
    while (<f64>((<u32>bucket) << (32 - GUIDE_BITS)) >= load<f64>(limits + gap * 8)) gap++;
    store<i32>(GUIDE + bucket * 4, gap);
  }
}

export function startStream(seed: f64): void {
  a = <i32>(<u64>seed >> 32);
  b = <i32>(<u64>seed);
  c = 0x9e3779b9;
  d = 0x517cc1b7;
  for (let round = 0; round < 20; round++) inline.always(int32());
}

/** Works on two genes at a time, so it may read and write one past the end. */
export function blend(first: usize, second: usize, child: usize, genes: i32, alpha: f64, limit: f64): void {
  const step = f64x2.splat((1 + 2 * alpha) / 65536);
  const lowest = f64x2.splat((1 + 2 * alpha) / 65536 / 2 - alpha);
  // `int32` on locals, which stay in registers where globals do not.
  let ra = a;
  let rb = b;
  let rc = c;
  let rd = d;
  for (let at: usize = 0; at < <usize>genes * 8; at += 16) {
    rb = rotr(rb, 7) ^ rc;
    rc -= rd;
    rd = rotr(rd, 8) ^ ra;
    ra -= rb;
    rb = rotr(rb, 12) ^ rc;
    rc -= rd;
    rd = (rd << 16) ^ (rc >>> 16) ^ ra;
    ra -= rb;
    const places = f64x2.convert_low_i32x4_s(i32x4.extend_low_i16x8_u(i32x4.splat(ra)));
    const from = v128.load(first + at);
    const across = f64x2.mul(f64x2.add(lowest, f64x2.mul(places, step)), f64x2.sub(v128.load(second + at), from));
    v128.store(child + at, f64x2.pmax(f64x2.pmin(f64x2.add(from, across), f64x2.splat(limit)), f64x2.splat(-limit)));
  }
  a = ra;
  b = rb;
  c = rc;
  d = rd;
}

export function mutate(child: usize, genes: i32, strength: f64): void {
  for (let gene = inline.always(gap()); gene < genes; gene += 1 + inline.always(gap())) {
    store<f64>(child + gene * 8, load<f64>(child + gene * 8) + strength * inline.always(gaussian()));
  }
}

function int32(): i32 {
  let nextB = rotr(b, 7) ^ c;
  const nextC = c - d;
  const nextD = rotr(d, 8) ^ a;
  const nextA = a - nextB;
  nextB = rotr(nextB, 12) ^ nextC;
  b = nextB;
  c = nextC - nextD;
  d = (nextD << 16) ^ (c >>> 16) ^ nextA;
  a = nextA - nextB;
  return a;
}

function uniform(): f64 {
  return <f64>(<u32>int32()) / TWO_TO_THE_32;
}

function gap(): i32 {
  const draw = <u32>inline.always(int32());
  let failures = load<i32>(GUIDE + (draw >>> (32 - GUIDE_BITS)) * 4);
  while (<f64>draw >= load<f64>(limits + failures * 8)) failures++;
  return failures;
}

function gaussian(): f64 {
  while (true) {
    const bits = inline.always(int32());
    const layer = (bits & (LAYERS - 1)) * 8;
    const x = (<f64>(bits >> 7) + 0.5) * (1.0 / 0x1000000) * load<f64>(WIDTHS + layer);
    if (abs(x) < load<f64>(WIDTHS + layer, 8)) return x;
    if (layer === 0) return copysign(tail(), x);
    const height = load<f64>(HEIGHTS + layer);
    if (height + uniform() * (load<f64>(HEIGHTS + layer, 8) - height) < exp((-x * x) / 2)) return x;
  }
}

function tail(): f64 {
  const start = load<f64>(WIDTHS, 8);
  while (true) {
    const beyond = -log(1 - uniform()) / start;
    if (-2 * log(1 - uniform()) > beyond * beyond) return start + beyond;
  }
}
