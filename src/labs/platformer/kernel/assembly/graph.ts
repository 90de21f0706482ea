/**
 * The forward pass of `core/neural/network.ts`, over the connections that `../graph-table.ts` lists. An output's sum has
 * the sign of its squashed value, so it is left as it is.
 */
import { OUTPUT_COUNT } from '../../model/sensors/ranges';
import * as at from '../layout';
import { buttonsOf, forgetMargins, leverages, narrow } from './network';
import { field } from './records';

const CONNECTION_BYTES = at.CONNECTION_FIELDS * 4;

/** Whether the loaded brain is a graph. */
export let isGraph = false;
let firstOutput = 0;
let firstHidden = 0;
/** A number for each node. */
let values: usize = 0;
/** For each node, the most that each output's sum can move when it moves by 1: left, right, jump and a gap. */
let gains: usize = 0;
let first: usize = 0;
let end: usize = 0;

/** Takes memory from `address` on for graphs of up to so many hidden neurons, and returns where it ends. */
export function placeGraph(sensors: i32, hidden: i32, address: usize): usize {
  firstOutput = sensors + 1;
  firstHidden = firstOutput + OUTPUT_COUNT;
  gains = address;
  values = gains + (firstHidden + hidden) * 32;
  return (values + (firstHidden + hidden) * 8 + 15) & ~15;
}

/** Every sensor then reads 0. */
export function loadConnections(table: usize, connections: i32, hidden: i32): void {
  isGraph = true;
  first = table;
  end = table + connections * CONNECTION_BYTES;
  memory.fill(values, 0, (firstHidden + hidden) * 8);
  setReading(firstOutput - 1, 1);
  measureGains(firstHidden + hidden);
}

export function unloadGraph(): void {
  isGraph = false;
}

export function readingOf(input: i32): f64 {
  return load<f64>(values + input * 8);
}

export function setReading(input: i32, value: f64): void {
  store<f64>(values + input * 8, value);
}

/** The outputs that are on, for the readings that are set. */
export function decideGraph(): i32 {
  const nodes = values;
  const stop = end;
  for (let connection = first; connection < stop; ) {
    const target = field(connection, at.CONNECTION_TO);
    let total: f64 = 0;
    do {
      total += load<f64>(nodes + field(connection, at.CONNECTION_FROM) * 8) * load<f64>(connection);
      connection += CONNECTION_BYTES;
    } while (connection < stop && field(connection, at.CONNECTION_TO) === target);
    if (target >= firstHidden) total /= sqrt(1 + total * total);
    store<f64>(nodes + target * 8, total);
  }
  return buttonsOf(v128.load(nodes + firstOutput * 8), v128.load64_zero(nodes + firstOutput * 8, 16));
}

/** A neuron never moves more than its sum does, so a node's gain is at most Σ |weight out| × the gain of its target. */
function measureGains(nodes: i32): void {
  memory.fill(gains, 0, nodes * 32);
  for (let output = 0; output < OUTPUT_COUNT; output++) store<f64>(gains + (firstOutput + output) * 32 + output * 8, 1);
  for (let connection = end; connection > first; ) {
    connection -= CONNECTION_BYTES;
    const weight = f64x2.abs(v128.load64_splat(connection));
    const from = gains + field(connection, at.CONNECTION_FROM) * 32;
    const to = gains + field(connection, at.CONNECTION_TO) * 32;
    v128.store(from, f64x2.add(v128.load(from), f64x2.mul(weight, v128.load(to))));
    v128.store(from, f64x2.add(v128.load(from, 16), f64x2.mul(weight, v128.load(to, 16))), 16);
  }
  let largest = f32x4.splat(0);
  for (let node = 0; node < nodes; node++) {
    const gain = narrow(v128.load(gains + node * 32), v128.load(gains + node * 32, 16));
    if (node < firstOutput) v128.store(leverages + node * 16, gain);
    if (node < firstOutput || node >= firstHidden) largest = f32x4.add(largest, gain);
  }
  forgetMargins(largest);
}
