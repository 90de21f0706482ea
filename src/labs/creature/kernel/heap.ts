import { growTo } from '../../../kernels/wasm';

/** Memory grows by at least so many bytes. */
const STEP = 1 << 20;

/** Hands out the kernel's memory from one address on. Each batch has a new one, so nothing is freed. */
export class Heap {
  readonly #memory: WebAssembly.Memory;
  #bytes: Uint8Array;
  #free: number;

  constructor(memory: WebAssembly.Memory, first: number) {
    this.#memory = memory;
    this.#bytes = new Uint8Array(memory.buffer);
    this.#free = first;
  }

  /** Gives the address of so many bytes. */
  reserve(bytes: number): number {
    const address = this.#free;
    this.#free += 16 * Math.ceil(bytes / 16);
    if (this.#free > this.#bytes.length) {
      growTo(this.#memory, this.#free + STEP);
      this.#bytes = new Uint8Array(this.#memory.buffer);
    }
    return address;
  }

  /** Gives the address of a copy. */
  store({ buffer, byteOffset, byteLength }: Uint8Array | Int32Array | Float64Array): number {
    const address = this.reserve(byteLength);
    this.#bytes.set(new Uint8Array(buffer, byteOffset, byteLength), address);
    return address;
  }
}
