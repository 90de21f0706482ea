import type { Plugin } from 'vite';

const NAMED_IMPORT = /^import (\{[^}]*\}) from (["']\.[^"']*["']);$/gm;

/**
 * Vitest reads an imported name through a getter at each use, which slows the simulations. This has each module read its
 * imports once. That is safe as the linter allows no circle, and only kernels, which are compiled apart, `export let`.
 */
export function boundImports(): Plugin {
  return {
    name: 'bound-imports',
    enforce: 'post',
    transform: {
      filter: { id: { include: /\/(src|tests)\/.*\.tsx?$/, exclude: /\/node_modules\// } },
      handler(source) {
        let count = 0;
        const code = source.replace(NAMED_IMPORT, (_, names: string, path: string) => {
          const module = `__module${count++}`;
          return `import * as ${module} from ${path}; const ${names.replaceAll(' as ', ': ')} = ${module};`;
        });
        // Every line keeps its number.
        return { code, map: null };
      },
    },
  };
}
