/**
 * The forward pass of `core/neural/mlp.ts`, for any number of inputs and hidden neurons, and three outputs. Vectors run
 * across neurons, so each sum is added up in the same order as there: the bias first, then the inputs by index.
 */
import { GROUP } from '../layout';

export const LEFT = 1;
export const RIGHT = 2;
export const JUMP = 4;

const ACTIVE = memory.data(GROUP * 8, 16);
/** How far each output's sum was from 0 in the last decision, less all that rounding could hide. Four 32-bit floats. */
const MARGINS = memory.data(16, 16);
const ROUNDING = memory.data(16, 16);

let inputCount = 0;
let hiddenCount = 0;
/** A row has one number for each hidden neuron. */
export let rowBytes: usize = 0;
/** A row of weights for each input, then the row of biases. */
export let hiddenRows: usize = 0;
let secondCount = 0;
/** As `rowBytes`, for the layer before the outputs. */
let lastBytes: usize = 0;
/** The second layer's rows, and the terms that the first hands to it. */
let secondRows: usize = 0;
let secondTerms: usize = 0;
/** For each neuron of the last hidden layer, and then for the biases: left, right, jump and a gap. */
let outputRows: usize = 0;
/** For each input, the most that each output's sum can move when that input moves by 1. Four 32-bit floats. */
export let leverages: usize = 0;

function bytesFor(neurons: i32): usize {
  return ((neurons + GROUP - 1) / GROUP) * GROUP * 8;
}

/** It comes before `placeNetwork`, even for a network that has none. */
export function placeSecondLayer(hidden: i32, second: i32, address: usize): usize {
  secondCount = second;
  lastBytes = bytesFor(second || hidden);
  secondRows = address;
  secondTerms = secondRows + (hidden + 1) * bytesFor(second);
  return secondTerms + 2 * bytesFor(hidden) + 64;
}

/** Takes memory from `address` on, which must be zero, and returns where it ends. */
export function placeNetwork(inputs: i32, hidden: i32, address: usize): usize {
  inputCount = inputs;
  hiddenCount = hidden;
  rowBytes = bytesFor(hidden);
  hiddenRows = address;
  outputRows = hiddenRows + (inputs + 1) * rowBytes;
  leverages = outputRows + 4 * lastBytes + 32;
  return leverages + (inputs + 1) * 16;
}

export function loadGenome(genome: usize): void {
  const lastCount = secondCount || hiddenCount;
  let gene = loadLayer(genome, inputCount, hiddenCount, hiddenRows, rowBytes, inputCount);
  gene = loadLayer(gene, hiddenCount, secondCount, secondRows, lastBytes, hiddenCount);
  loadLayer(gene, lastCount, 3, outputRows, 32, <i32>lastBytes / 8);
}

/** Returns the next gene. */
function loadLayer(first: usize, inputs: i32, neurons: i32, rows: usize, bytes: usize, biasRow: i32): usize {
  let gene = first;
  for (let neuron = 0; neuron < neurons; neuron++) {
    for (let input = 0; input < inputs; input++, gene += 8) {
      store<f64>(rows + input * bytes + neuron * 8, load<f64>(gene));
    }
  }
  for (let neuron = 0; neuron < neurons; neuron++, gene += 8) {
    store<f64>(rows + biasRow * bytes + neuron * 8, load<f64>(gene));
  }
  return gene;
}

/** A ReLU never moves more than its sum does, so an input's leverage is at most Σ |weight in| |weight out|. */
export function measureLeverages(): void {
  // With no margins, a network of two layers makes every pass.
  if (secondCount > 0) {
    forgetMargins(f32x4.splat(Infinity));
    return;
  }
  const biases = outputRows + 4 * rowBytes;
  let largest = f32x4.abs(narrow(v128.load(biases), v128.load(biases, 16)));
  let weights = f64x2.splat(0);
  for (let input = 0; input <= inputCount; input++) {
    let walk = f64x2.splat(0);
    let jump = f64x2.splat(0);
    for (let neuron = 0; neuron < hiddenCount; neuron++) {
      const weight = v128.load64_splat(hiddenRows + input * rowBytes + neuron * 8);
      weights = f64x2.add(weights, f64x2.abs(weight));
      walk = f64x2.add(walk, f64x2.abs(f64x2.mul(weight, v128.load(outputRows + neuron * 32))));
      jump = f64x2.add(jump, f64x2.abs(f64x2.mul(weight, v128.load(outputRows + neuron * 32, 16))));
    }
    v128.store(leverages + input * 16, narrow(walk, jump));
    largest = f32x4.add(largest, narrow(walk, jump));
  }
  // The bounds do not hold for a hidden sum that overflows, so a network that comes near that has no margins.
  if (!(f64x2.extract_lane(weights, 0) < 1e300)) largest = f32x4.splat(Infinity);
  forgetMargins(largest);
}

/** For a new network, whose leverages add up to `largest`. */
export function forgetMargins(largest: v128): void {
  v128.store(MARGINS, f32x4.splat(0));
  // No input is beyond ±1, so no sum is beyond `largest`. This share of it is far more than rounding can come to, in
  // the sums or in these 32-bit bounds. The constant covers underflow.
  v128.store(ROUNDING, f32x4.add(f32x4.mul(largest, f32x4.splat(1e-4)), f32x4.splat(1e-30)));
}

/** Whether the `needed` outputs must be as at the last decision, if their sums have moved by at most `drift`. */
export function holds(drift: v128, needed: i32): bool {
  return (i32x4.bitmask(f32x4.lt(drift, v128.load(MARGINS))) & needed) === needed;
}

export function narrow(walk: v128, jump: v128): v128 {
  return v128.shuffle<f64>(f32x4.demote_f64x2_zero(walk), f32x4.demote_f64x2_zero(jump), 0, 2);
}

export function addRows(first: usize, second: usize, into: usize): void {
  for (let at: usize = 0; at < rowBytes; at += 16) {
    v128.store(into + at, f64x2.add(v128.load(first + at), v128.load(second + at)));
  }
}

/** The biases plus the rows of the first inputs, for each that has a bit set. */
export function sumRows(inputs: u64, into: usize): void {
  for (let at: usize = 0; at < rowBytes; at += 64) {
    const biases = hiddenRows + inputCount * rowBytes + at;
    let s0 = v128.load(biases, 0);
    let s1 = v128.load(biases, 16);
    let s2 = v128.load(biases, 32);
    let s3 = v128.load(biases, 48);
    for (let left = inputs; left; left &= left - 1) {
      const row = hiddenRows + <usize>ctz(left) * rowBytes + at;
      s0 = f64x2.add(s0, v128.load(row, 0));
      s1 = f64x2.add(s1, v128.load(row, 16));
      s2 = f64x2.add(s2, v128.load(row, 32));
      s3 = f64x2.add(s3, v128.load(row, 48));
    }
    v128.store(into + at, s0, 0);
    v128.store(into + at, s1, 16);
    v128.store(into + at, s2, 32);
    v128.store(into + at, s3, 48);
  }
}

/**
 * The outputs that are on. The hidden sums so far are in the row `partial`; the inputs still to add are the terms from
 * `terms` up to `termsEnd`, 16 bytes each: the value, then the address of its row of weights.
 */
export function decide(partial: usize, terms: usize, termsEnd: usize): i32 {
  if (secondCount === 0) return passLastLayer(partial, terms, termsEnd);
  return passLastLayer(secondRows + hiddenCount * lastBytes, secondTerms, passFirstLayer(partial, terms, termsEnd));
}

/** Lists the neurons that fire as terms of the second layer, and returns where they end. */
function passFirstLayer(partial: usize, terms: usize, termsEnd: usize): usize {
  let next = secondTerms;
  for (let neuron = 0; neuron < hiddenCount; neuron += 8) {
    let s0 = v128.load(partial + neuron * 8, 0);
    let s1 = v128.load(partial + neuron * 8, 16);
    let s2 = v128.load(partial + neuron * 8, 32);
    let s3 = v128.load(partial + neuron * 8, 48);
    for (let term = terms; term < termsEnd; term += 16) {
      const value = v128.load64_splat(term);
      const row = load<usize>(term, 8) + neuron * 8;
      s0 = f64x2.add(s0, f64x2.mul(value, v128.load(row, 0)));
      s1 = f64x2.add(s1, f64x2.mul(value, v128.load(row, 16)));
      s2 = f64x2.add(s2, f64x2.mul(value, v128.load(row, 32)));
      s3 = f64x2.add(s3, f64x2.mul(value, v128.load(row, 48)));
    }
    v128.store(ACTIVE, s0, 0);
    v128.store(ACTIVE, s1, 16);
    v128.store(ACTIVE, s2, 32);
    v128.store(ACTIVE, s3, 48);
    for (let lane = 0; lane < 8; lane++) {
      const sum = load<f64>(ACTIVE + lane * 8);
      store<f64>(next, sum);
      store<usize>(next, secondRows + (neuron + lane) * lastBytes, 8);
      next += usize(sum > 0) << 4;
    }
  }
  return next;
}

function passLastLayer(partial: usize, terms: usize, termsEnd: usize): i32 {
  const zero = f64x2.splat(0);
  let walk = v128.load(outputRows + 4 * lastBytes);
  let jump = v128.load(outputRows + 4 * lastBytes, 16);
  for (let group: usize = 0; group < lastBytes; group += GROUP * 8) {
    const start = partial + group;
    let s0 = v128.load(start, 0);
    let s1 = v128.load(start, 16);
    let s2 = v128.load(start, 32);
    let s3 = v128.load(start, 48);
    let s4 = v128.load(start, 64);
    let s5 = v128.load(start, 80);
    let s6 = v128.load(start, 96);
    let s7 = v128.load(start, 112);
    for (let term = terms; term < termsEnd; term += 16) {
      const value = v128.load64_splat(term);
      const row = load<usize>(term, 8) + group;
      s0 = f64x2.add(s0, f64x2.mul(value, v128.load(row, 0)));
      s1 = f64x2.add(s1, f64x2.mul(value, v128.load(row, 16)));
      s2 = f64x2.add(s2, f64x2.mul(value, v128.load(row, 32)));
      s3 = f64x2.add(s3, f64x2.mul(value, v128.load(row, 48)));
      s4 = f64x2.add(s4, f64x2.mul(value, v128.load(row, 64)));
      s5 = f64x2.add(s5, f64x2.mul(value, v128.load(row, 80)));
      s6 = f64x2.add(s6, f64x2.mul(value, v128.load(row, 96)));
      s7 = f64x2.add(s7, f64x2.mul(value, v128.load(row, 112)));
    }
    // pmax(0, s) is 0 for NaN, as the engine's ReLU is.
    v128.store(ACTIVE, f64x2.pmax(zero, s0), 0);
    v128.store(ACTIVE, f64x2.pmax(zero, s1), 16);
    v128.store(ACTIVE, f64x2.pmax(zero, s2), 32);
    v128.store(ACTIVE, f64x2.pmax(zero, s3), 48);
    v128.store(ACTIVE, f64x2.pmax(zero, s4), 64);
    v128.store(ACTIVE, f64x2.pmax(zero, s5), 80);
    v128.store(ACTIVE, f64x2.pmax(zero, s6), 96);
    v128.store(ACTIVE, f64x2.pmax(zero, s7), 112);
    let row = outputRows + 4 * group;
    for (let at = ACTIVE; at < ACTIVE + GROUP * 8; at += 16, row += 64) {
      const even = v128.load64_splat(at);
      const odd = v128.load64_splat(at, 8);
      walk = f64x2.add(f64x2.add(walk, f64x2.mul(even, v128.load(row))), f64x2.mul(odd, v128.load(row, 32)));
      jump = f64x2.add(f64x2.add(jump, f64x2.mul(even, v128.load(row, 16))), f64x2.mul(odd, v128.load(row, 48)));
    }
  }
  return buttonsOf(walk, jump);
}

/** The outputs whose sums are above 0. It notes their margins. */
export function buttonsOf(walk: v128, jump: v128): i32 {
  const zero = f64x2.splat(0);
  v128.store(MARGINS, f32x4.sub(f32x4.abs(narrow(walk, jump)), v128.load(ROUNDING)));
  return i64x2.bitmask(f64x2.gt(walk, zero)) | ((i64x2.bitmask(f64x2.gt(jump, zero)) & 1) << 2);
}
