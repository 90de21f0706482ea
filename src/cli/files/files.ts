/** Reading and writing people's files, with errors that name the file. */
import { createReadStream } from 'node:fs';
import { access, constants, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import writeFileAtomic from 'write-file-atomic';
import { HEAD_BYTES } from '../../core/file-kind';
import { InputError, quote } from '../../core/input-error';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such file or folder.',
  ENAMETOOLONG: 'The name is too long.',
  EACCES: 'This user may not open it.',
  EROFS: 'The disk is read-only.',
  EISDIR: 'It is a folder, not a file.',
};

/** The built page, which the build puts beside the command's folder. */
export const PAGE_FOLDER = join(dirname(fileURLToPath(import.meta.url)), '..', 'page');
/** The library as it is built for browsers. */
export const LIBRARY_FILE = join(PAGE_FOLDER, '..', 'library', 'index.js');

/** Runs `use`, and puts the path before whatever it finds wrong with the file. */
export async function about<T>(path: string, use: () => Promise<T>): Promise<T> {
  try {
    return await use();
  } catch (error) {
    const cause = error instanceof InputError ? error.message : CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    throw cause ? new InputError(`${path}: ${cause}`) : error;
  }
}

/** `checkSize` throws for a file that is too large, before it is read. It gets the start of a file that is not small. */
export function readWith<T>(
  path: string,
  checkSize: (bytes: number, head: Uint8Array) => void,
  parse: (bytes: Uint8Array) => T | Promise<T>,
): Promise<T> {
  return about(path, async () => {
    const { size } = await stat(path);
    checkSize(size, size > HEAD_BYTES ? await buffer(createReadStream(path, { end: HEAD_BYTES })) : new Uint8Array());
    return parse(await readFile(path));
  });
}

/**
 * Whether `source` stands for one of `names`. A file of that name wins. A bare word that is neither is refused with the
 * names, which are those of a `kind`.
 */
export async function isBuiltIn(source: string, names: readonly string[], kind: string): Promise<boolean> {
  const there = await stat(source).catch(() => null);
  if (names.includes(source)) return there === null || there.isDirectory();
  if (there !== null || /[./\\]/.test(source)) return false;
  throw new InputError(`There is no file or ${kind} ${quote(source)}. The ${kind}s are: ${names.join(', ')}.`);
}

/** Lets a command refuse at once, rather than after its work. */
export function checkWritable(path: string): Promise<void> {
  return about(path, async () => {
    if (path === '' || /[/\\]$/.test(path)) throw new InputError('Give the name of a file.');
    await access(dirname(path), constants.W_OK);
    if (!(await stat(dirname(path))).isDirectory()) throw new InputError(CAUSES.ENOTDIR);
    const there = await stat(path).catch(() => null);
    if (there && !there.isFile()) throw new InputError(there.isDirectory() ? CAUSES.EISDIR : 'It is not a plain file.');
    if (there) await access(path, constants.W_OK);
  });
}

/** Whatever happens meanwhile, the file is either as it was or whole. */
export function writeWhole(path: string, text: string): Promise<void> {
  // The library's own write is a single call, and on a full disk it would take a part of the text for the whole.
  const fill = (temporary: string) => writeFile(temporary, text);
  return about(path, () => writeFileAtomic(path, '', { tmpfileCreated: fill }));
}
