/** A module and all that it imports, made ready for a browser. Import maps do not reach workers, so imports are rewritten. */
import { realpath } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { basename, extname, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ImportType, init, parse } from 'es-module-lexer';
import { InputError, messageOf, quote } from '../../core/input-error';
import { about, readWith } from '../files/files';

export interface ModuleFile {
  /** `NUMBER/NAME`, which says nothing of where it lies on the disk. */
  readonly address: string;
  readonly type: string;
  readonly text: string;
}

const TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.json': 'application/json',
};
const MAX_FILES = 500;
const MAX_BYTES = 20_000_000;
const WHAT_IS_SERVED = 'A served module can import "evolarium", and .js, .mjs and .json files by a relative path.';

/** The module's own file comes first. `library` is the file that stands for `evolarium`. */
export async function readModuleFiles(path: string, library: string): Promise<ModuleFile[]> {
  await init;
  /** By real path. */
  const addresses = new Map<string, string>();
  /** Those that load with the module. The others wait for an `import()`, which may be on a path that only Node takes. */
  const needed = new Set<string>();
  const files = new Map<string, ModuleFile>();
  let bytes = 0;

  async function add(file: string, isNeeded: boolean): Promise<string> {
    const real = await about(relative('.', file), () => realpath(file));
    if (!Object.hasOwn(TYPES, extname(real))) throw new InputError(`A browser cannot load ${quote(basename(real))}.`);
    const address = addresses.get(real) ?? `${addresses.size}/${encodeURIComponent(basename(real))}`;
    addresses.set(real, address);
    if (isNeeded) needed.add(real);
    return address;
  }

  function locate(specifier: string, from: string): string {
    if (specifier === 'evolarium') return library;
    if (/^\.\.?\//.test(specifier)) return fileURLToPath(new URL(specifier, pathToFileURL(from)));
    if (isBuiltin(specifier)) throw new InputError('That is a part of Node, which a browser does not have.');
    throw new InputError('Packages and addresses are not served, so bundle it into a file beside the module.');
  }

  async function rewrite(text: string, from: string): Promise<string> {
    let [rewritten, done] = ['', 0];
    for (const { n: specifier, s: start, e: end, t: kind } of importsOf(text)) {
      if (specifier === undefined) continue;
      const isDynamic = kind === ImportType.Dynamic;
      const isNeeded = !isDynamic && needed.has(from);
      try {
        const address = await add(locate(specifier, from), isNeeded);
        // The lexer's span holds the quotes of a dynamic import, and not those of a static one.
        rewritten += text.slice(done, isDynamic ? start : start - 1) + JSON.stringify(`../${address}`);
        done = isDynamic ? end : end + 1;
      } catch (error) {
        if (isNeeded) throw new InputError(`It imports ${quote(specifier)}. ${messageOf(error)} ${WHAT_IS_SERVED}`);
      }
    }
    return rewritten + text.slice(done);
  }

  function checkSize(more: number): void {
    bytes += more;
    if (bytes > MAX_BYTES || addresses.size > MAX_FILES) {
      throw new InputError(
        `A served module and its imports can be at most ${MAX_FILES} files and ${MAX_BYTES / 1e6} MB.`,
      );
    }
  }

  async function read(file: string): Promise<void> {
    const extension = extname(file);
    const text = await readWith(relative('.', file), checkSize, (content) => {
      const source = new TextDecoder().decode(content);
      return extension === '.json' ? source : rewrite(source, file);
    });
    files.set(file, { address: addresses.get(file) as string, type: TYPES[extension], text });
  }

  await add(path, true);
  // Both grow as imports are found.
  for (const file of needed) await read(file);
  for (const file of addresses.keys()) if (!files.has(file)) await read(file);
  return [...files.values()];
}

function importsOf(text: string): ReturnType<typeof parse>[0] {
  try {
    return parse(text)[0];
  } catch (error) {
    const line = text.slice(0, (error as { idx?: number }).idx).split('\n').length;
    throw new InputError(`It has a syntax error at or before line ${line}.`);
  }
}
