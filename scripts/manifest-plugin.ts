import type { Plugin } from 'vite';

/** The parts of a lab's manifest that each kind of bundle has no use for. */
const UNUSED = {
  page: ['task', 'stepper', 'command'],
  worker: ['page', 'portrait', 'experiments', 'lessons', 'stepper', 'command'],
  node: ['page', 'portrait', 'experiments', 'lessons'],
};

/**
 * A bundler builds whatever a dynamic import names, called or not. This cuts the unused parts out of `labs/NAME/lab.ts`, so
 * that workers and the command hold no React, and the page no code for Node.
 */
export function manifests(bundle: keyof typeof UNUSED): Plugin {
  return {
    name: 'manifests',
    apply: 'build',
    transform: {
      filter: { id: /\/src\/labs\/[^/]+\/lab\.ts$/ },
      handler(code) {
        const exported = this.parse(code, { lang: 'ts' }).body.find((node) => node.type === 'ExportNamedDeclaration');
        const declaration = exported?.declaration;
        const manifest = declaration?.type === 'VariableDeclaration' ? declaration.declarations[0].init : null;
        if (manifest?.type !== 'ObjectExpression') return this.error('A manifest is `export const NAME = { ... }`.');
        return manifest.properties.reduceRight((text, part) => {
          const name = part.type === 'Property' && part.key.type === 'Identifier' ? part.key.name : '';
          if (!UNUSED[bundle].includes(name)) return text;
          const refusal = `() => Promise.reject(new Error("A lab's ${name} is not in the ${bundle} bundle."))`;
          return `${text.slice(0, part.start)}${name}: ${refusal}${text.slice(part.end)}`;
        }, code);
      },
    },
  };
}
