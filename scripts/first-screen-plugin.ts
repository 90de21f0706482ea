import type { Plugin } from 'vite';

/**
 * Keeps the first load in a few files: the shell, what draws with PixiJS, and the rest of the first screen. Left alone, it is
 * cut up again for each lazy page that shares a part of it, and many small files compress badly. PixiJS itself is left alone,
 * as a group would also take those of its modules that only the canvas renderer uses.
 */
export function firstScreen(): Plugin {
  const groups = new Map<string, string>();
  return {
    name: 'first-screen',
    apply: 'build',
    buildEnd() {
      const importedBy = (root: string): string[] => {
        const found = new Set([root]);
        for (const id of found) for (const each of this.getModuleInfo(id)?.importedIds ?? []) found.add(each);
        return [...found];
      };
      const [shell, page, pixi] = ['/src/main.tsx', '/PlatformerPage.tsx', '/pixi.js/lib/index.mjs'].map(
        (end) => new Set([...this.getModuleIds()].filter((id) => id.endsWith(end)).flatMap(importedBy)),
      );
      const draws = (id: string): boolean => importedBy(id).some((each) => each.includes('/pixi.js/'));
      for (const id of page) if (!pixi.has(id)) groups.set(id, draws(id) ? 'first-stage' : 'first-screen');
      for (const id of shell) groups.set(id, 'shell');
    },
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: (id) => groups.get(id) }] },
    }),
  };
}
