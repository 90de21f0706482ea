/** A defined optimiser's state as text. Unlike JSON it keeps infinities, -0 and typed arrays, and refuses what it would lose. */
import { fromJson, toJson } from '../typed-json';
import { BadResult } from './faults';

const NUMBER = '$number';
const KEPT_ARRAYS = [Float64Array, Float32Array, Int32Array, Uint16Array, Uint8Array];
const MAX_DEPTH = 100;

export function packState(state: unknown): string {
  return toJson(tagged(state, 0));
}

export function unpackState(text: string): unknown {
  return untagged(fromJson(text));
}

function tagged(value: unknown, depth: number): unknown {
  if (typeof value === 'number') {
    if (Number.isNaN(value)) throw new BadResult('gave a state that holds NaN');
    if (Object.is(value, -0)) return { [NUMBER]: '-0' };
    return Number.isFinite(value) ? value : { [NUMBER]: String(value) };
  }
  if (value === null || ['string', 'boolean', 'undefined'].includes(typeof value)) return value;
  if (depth > MAX_DEPTH) throw new BadResult('gave a state that holds itself, or is nested too deeply');
  if (KEPT_ARRAYS.some((type) => value instanceof type)) return value;
  if (Array.isArray(value)) return value.map((item) => tagged(item, depth + 1));
  if (typeof value === 'object' && [Object.prototype, null].includes(Object.getPrototypeOf(value))) {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, tagged(item, depth + 1)]));
  }
  throw new BadResult(`gave a state that holds a ${Object(value).constructor?.name}, which is not plain data`);
}

function untagged(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map(untagged);
  if (NUMBER in value) return Number(value[NUMBER]);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, untagged(item)]));
}
