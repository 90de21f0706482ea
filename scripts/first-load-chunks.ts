import type { Rolldown } from 'vite';

type Context = { getModuleInfo(id: string): { readonly importers: readonly string[] } | null };

/** Whether a module whose id ends in `root` imports this one, by static imports alone. */
function isUnder(root: string, id: string, context: Context): boolean {
  const above = new Set([id]);
  for (const each of above) {
    if (each.replaceAll('\\', '/').endsWith(root)) return true;
    for (const importer of context.getModuleInfo(each)?.importers ?? []) above.add(importer);
  }
  return false;
}

/**
 * Left to itself, the bundler cuts the platformer's first load into forty files, one for each set of lazy cards that
 * shares some code. They compress badly and list each other's exports, so they are joined by which labs need them.
 */
export const FIRST_LOAD_CHUNKS: Rolldown.OutputOptions['codeSplitting'] = {
  includeDependenciesRecursively: false,
  groups: [
    {
      debugName: 'first-load',
      name(id, context) {
        // PixiJS's index imports all of it, used or not.
        if (id.includes('/pixi.js/') || isUnder('/pixi.js/lib/index.mjs', id, context)) return null;
        if (isUnder('/src/main.tsx', id, context)) return id.endsWith('/main.tsx') ? null : 'shell';
        if (id.endsWith('/PlatformerPage.tsx') || !isUnder('/PlatformerPage.tsx', id, context)) return null;
        if (isUnder('/ArenaPage.tsx', id, context)) return 'layout';
        return id.includes('/labs/platformer/') ? 'platformer' : 'stage';
      },
    },
  ],
};
