import type { Plugin } from 'vite';

/** What only the training loop calls. */
const BREEDING = ['ask', 'make', 'tell', 'explain'];
const CALLERS = /\/src\/core\/training\/(breeding|outcome|why)\.ts$/;

/**
 * For the page's own thread, which shows optimisers' settings and runs none. Cutting their breeding out keeps it from the
 * first screen's script. The build fails if that thread ever gets code that would call it.
 */
export function optimizerParts(): Plugin {
  return {
    name: 'optimizer-parts',
    apply: 'build',
    transform: {
      filter: { id: /\/src\/core\/optimizers\/.*\.ts$/ },
      handler(code) {
        const parts = this.parse(code, { lang: 'ts' }).body.flatMap((node) => {
          const declaration = node.type === 'ExportNamedDeclaration' ? node.declaration : null;
          const value = declaration?.type === 'VariableDeclaration' ? declaration.declarations[0].init : null;
          return value?.type === 'ObjectExpression' ? value.properties : [];
        });
        return parts.reduceRight((text, part) => {
          const name = part.type === 'Property' && part.key.type === 'Identifier' ? part.key.name : '';
          if (!BREEDING.includes(name)) return text;
          const refusal = `() => { throw new Error("An optimiser runs in a worker."); }`;
          return `${text.slice(0, part.start)}${name}: ${refusal}${text.slice(part.end)}`;
        }, code);
      },
    },
    generateBundle(_options, bundle) {
      const modules = Object.values(bundle).flatMap((file) => ('modules' in file ? Object.entries(file.modules) : []));
      const [caller] = modules.find(([id, { renderedLength }]) => CALLERS.test(id) && renderedLength > 0) ?? [];
      if (caller) this.error(`${caller} runs optimisers, so it belongs in a worker.`);
    },
  };
}
