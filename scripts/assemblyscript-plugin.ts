import { dirname, relative } from 'node:path';
import asc from 'assemblyscript/asc';
import type { Plugin } from 'vite';

const SUFFIX = '?assemblyscript';

/** By entry. Each worker is a bundle of its own, and would otherwise compile the same kernels again. */
const built = new Map<string, Promise<string>>();

/** `import base64 from './kernel.ts?assemblyscript'` compiles that file to WebAssembly, so no binary is committed. */
export function assemblyScript(): Plugin {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const entry = id.slice(0, -SUFFIX.length);
      const code = built.get(entry) ?? compile(entry);
      if (!this.meta.watchMode) built.set(entry, code);
      return code;
    },
  };
}

async function compile(entry: string): Promise<string> {
  let binary: Uint8Array = new Uint8Array();
  const { error, stderr } = await asc.main(
    [
      relative(dirname(entry), entry),
      ...['--baseDir', dirname(entry), '--outFile', 'kernel.wasm', '--enable', 'simd'],
      ...['--runtime', 'stub', '--use', 'abort=', '-O3', '--noAssert', '--converge'],
    ],
    {
      writeFile(_name, contents) {
        binary = contents as Uint8Array;
      },
    },
  );
  if (error) throw new Error(`${error.message}\n${stderr.toString()}`);
  return `export default ${JSON.stringify(Buffer.from(binary).toString('base64'))};`;
}
