import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { Plugin } from 'vite';
import writeFileAtomic from 'write-file-atomic';

const SUFFIX = '?assemblyscript';
const FLAGS = ['--enable', 'simd', '--runtime', 'stub', '--use', 'abort=', '-O3', '--noAssert', '--converge'];
/** Compiling takes most of a build's time, and each build and test run would do it again. */
const CACHE = 'node_modules/.cache/assemblyscript';

interface Compiled {
  /** Every file that the compiler read, and a digest of them, of the compiler's version and of its flags. */
  readonly sources: readonly string[];
  readonly digest: string;
  readonly base64: string;
}

/** By entry. Workers are bundled at the same time, and would otherwise each start on the same kernel. */
const compiling = new Map<string, Promise<Compiled>>();

/** `import base64 from './kernel.ts?assemblyscript'` compiles that file to WebAssembly, so no binary is committed. */
export function assemblyScript(): Plugin {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const entry = id.slice(0, -SUFFIX.length);
      const compiled = compiling.get(entry) ?? throughCache(entry).finally(() => compiling.delete(entry));
      compiling.set(entry, compiled);
      return `export default ${JSON.stringify((await compiled).base64)};`;
    },
  };
}

async function throughCache(entry: string): Promise<Compiled> {
  const file = join(CACHE, `${sha256(entry)}.json`);
  const kept: Compiled | null = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : null;
  if (kept?.sources.every(existsSync) && kept.digest === digestOf(kept.sources)) return kept;
  const compiled = await compile(entry);
  mkdirSync(CACHE, { recursive: true });
  await writeFileAtomic(file, JSON.stringify(compiled));
  return compiled;
}

async function compile(entry: string): Promise<Compiled> {
  const { default: asc } = await import('assemblyscript/asc');
  const texts = new Map<string, string>();
  let binary: Uint8Array = new Uint8Array();
  const { error, stderr } = await asc.main(
    [relative(dirname(entry), entry), '--baseDir', dirname(entry), '--outFile', 'kernel.wasm', ...FLAGS],
    {
      readFile(name, folder) {
        const path = resolve(folder, name);
        if (existsSync(path)) texts.set(path, textOf(path));
        return texts.get(path) ?? null;
      },
      writeFile(_name, contents) {
        binary = contents as Uint8Array;
      },
    },
  );
  if (error) throw new Error(`${error.message}\n${stderr.toString()}`);
  const sources = [...texts.keys()];
  const digest = digestOf(sources, (path) => texts.get(path) as string);
  return { sources, digest, base64: Buffer.from(binary).toString('base64') };
}

function digestOf(sources: readonly string[], read = textOf): string {
  return sha256(JSON.stringify([textOf('node_modules/assemblyscript/package.json'), FLAGS, sources.map(read)]));
}

function textOf(path: string): string {
  return readFileSync(path, 'utf8');
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
