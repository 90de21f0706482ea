import { parse } from 'node:path';
import type { Plugin } from 'vite';

const SUFFIX = '?worker&url';

/**
 * For `worker.plugins`. Vite gives each worker a bundle of its own, so one that starts another fetches their common code
 * twice. This makes the inner worker a second entry of the outer one's bundle, and the two share chunks.
 */
export function nestedWorkers(): Plugin {
  return {
    name: 'nested-workers',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const path = id.slice(0, -SUFFIX.length);
      // Vite starts the entry whose name sorts first, which must remain the outer worker.
      const entry = this.emitFile({ type: 'chunk', id: path, name: `within-${parse(path).name}` });
      return `export default import.meta.ROLLUP_FILE_URL_${entry};`;
    },
  };
}
