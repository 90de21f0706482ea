/** JSON that keeps typed arrays bit for bit, as `{"$f64": "<base64 of the little-endian bytes>"}`. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import base64 from 'base64-js';

const ARRAYS = { $f64: Float64Array, $f32: Float32Array, $i32: Int32Array, $u16: Uint16Array, $u8: Uint8Array };
const KINDS = Object.entries(ARRAYS);

export function toJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) => encode(item));
}

export function fromJson(text: string): unknown {
  return JSON.parse(text, (_key, item) => {
    if (typeof item !== 'object' || item === null) return item;
    for (const [tag, Type] of KINDS) {
      if (typeof item[tag] === 'string') return new Type(base64.toByteArray(item[tag]).buffer as ArrayBuffer);
    }
    return item;
  });
}

/** 128 bits of the SHA-256 of a value's JSON. The order of an object's keys does not count. */
export function digest(value: unknown): string {
  const text = JSON.stringify(value, (_key, item: unknown) => {
    if (typeof item !== 'object' || item === null || Array.isArray(item)) return item;
    return Object.fromEntries(Object.entries(encode(item) as object).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
  return bytesToHex(sha256(utf8ToBytes(text))).slice(0, 32);
}

function encode(item: unknown): unknown {
  if (!ArrayBuffer.isView(item)) return item;
  const kind = KINDS.find(([, type]) => item instanceof type);
  if (!kind) throw new TypeError(`A ${item.constructor.name} has no JSON form.`);
  return { [kind[0]]: base64.fromByteArray(new Uint8Array(item.buffer, item.byteOffset, item.byteLength)) };
}
