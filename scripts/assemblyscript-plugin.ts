import { dirname, relative } from 'node:path';
import asc from 'assemblyscript/asc';
import type { Plugin } from 'vite';

const SUFFIX = '?assemblyscript';

/** By entry. Each worker is a bundle of its own, and would otherwise compile the same kernels again. */
const built = new Map<string, string>();

/** `import base64 from './kernel.ts?assemblyscript'` compiles that file to WebAssembly, so no binary is committed. */
export function assemblyScript(): Plugin {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const entry = id.slice(0, -SUFFIX.length);
      if (built.has(entry)) return built.get(entry);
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
      if (error) this.error(`${error.message}\n${stderr.toString()}`);
      const code = `export default ${JSON.stringify(Buffer.from(binary).toString('base64'))};`;
      if (!this.meta.watchMode) built.set(entry, code);
      return code;
    },
  };
}
