import { HEAD_BYTES } from '../../core/file-kind';

/** A file may be a large run, so only its start is read to tell what it is. */
export async function headOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
}
