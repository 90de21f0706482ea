/** JSON that keeps typed arrays bit for bit, as `{"$f64": "<base64 of the little-endian bytes>"}`. */
import base64 from 'base64-js';

const ARRAYS = { $f64: Float64Array, $f32: Float32Array, $i32: Int32Array, $u16: Uint16Array, $u8: Uint8Array };
const KINDS = Object.entries(ARRAYS);

export function toJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) => {
    if (!ArrayBuffer.isView(item)) return item;
    const kind = KINDS.find(([, type]) => item instanceof type);
    if (!kind) throw new TypeError(`A ${item.constructor.name} has no JSON form.`);
    return { [kind[0]]: base64.fromByteArray(new Uint8Array(item.buffer, item.byteOffset, item.byteLength)) };
  });
}
