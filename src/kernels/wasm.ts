import base64 from 'base64-js';

export interface WasmExports {
  readonly memory: WebAssembly.Memory;
  firstFreeAddress(): number;
}

const PAGE_BYTES = 65_536;

export function instantiate<Exports extends Pick<WasmExports, 'memory'>>(
  compiled: string,
  imports?: WebAssembly.Imports,
): Exports {
  const module = new WebAssembly.Module(base64.toByteArray(compiled) as BufferSource);
  return new WebAssembly.Instance(module, imports).exports as unknown as Exports;
}

/** Views of the memory that were made before this may be empty after it. */
export function growTo(memory: WebAssembly.Memory, bytes: number): void {
  if (bytes > memory.buffer.byteLength) memory.grow(Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES));
}
