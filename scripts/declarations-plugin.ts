import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { type Plugin, transformWithOxc } from 'vite';

const RELATIVE = /(from |import\()"(\.[^"]+)"/g;

/**
 * Writes `types/`: the declarations of `src/index.ts`, and of only those files that its signatures name. Each is made
 * from its own file alone, so whatever such a file exports must have its type written out.
 */
export function declarations(): Plugin {
  return {
    name: 'declarations',
    async buildStart() {
      const files = new Set(['index']);
      for (const file of files) {
        const path = `src/${file}.ts`;
        const options = { typescript: { declaration: {} } };
        const { declaration = '' } = await transformWithOxc(readFileSync(path, 'utf8'), path, options);
        // Node's own resolution wants the ending.
        const source = declaration.replace(RELATIVE, (_, before, specifier) => {
          files.add(posix.join(posix.dirname(file), specifier));
          return `${before}"${specifier}.js"`;
        });
        this.emitFile({ type: 'asset', fileName: `types/${file}.d.ts`, source });
      }
    },
  };
}
