/** The memory of the typed arrays at the top level of a message, to move it rather than copy it. */
export function buffersOf(message: unknown): ArrayBuffer[] {
  return Object.values(message as object).flatMap((value) =>
    ArrayBuffer.isView(value) ? [value.buffer as ArrayBuffer] : [],
  );
}
