import { headOf } from '../../../ui/controls/file-head';
import type { checkBody } from '../model/body/check';
import { encodeBody } from '../model/body/code';
import { type BodyFile, checkBodyFileSize, readBodyFile } from '../model/body/file';
import { starterTask } from '../model/rules';

/** A starter whose file names no task has its own. Throws an `InputError`. */
export async function openBodyFile(file: File, check?: typeof checkBody): Promise<BodyFile> {
  checkBodyFileSize(file.size, await headOf(file));
  const read = readBodyFile(new Uint8Array(await file.arrayBuffer()), file.name, check);
  return { ...read, task: read.task ?? starterTask(encodeBody(read.body)) };
}
