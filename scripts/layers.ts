/** Which code may import which. `tests/project/layers.test.ts` holds all of `src` to it, and Biome refuses circles. */
import { posix } from 'node:path';
import { parseSync } from 'vite';

/** Folders of `src`, lowest first. Code imports from its own folder and from earlier rows. `labs/*` is each lab. */
const LAYERS: readonly (readonly string[])[] = [
  ['core'],
  ['core/neural', 'core/platform', 'core/formula'],
  ['core/optimizers'],
  ['core/training'],
  ['core/format'],
  ['core/experiment', 'core/race'],
  ['core/lab', 'core/lesson'],
  ['core/library'],
  ['labs/*/model'],
  ['kernels'],
  ['workers'],
  ['persistence'],
  ['store', 'render'],
  ['ui', 'cli'],
  ['labs/manifest.ts'],
  ['labs/*'],
  ['labs/labs.ts'],
  ['library'],
];

/** Where a page, a command or a thread starts. These join the layers, and may import any. */
const ENTRY = /^(main\.tsx|index\.ts|cli\/evolarium\.ts|(workers|cli)\/.*\.worker\.ts)$/;

/** The list of labs, and `environment`, which cannot wait for a manifest's parts to load. */
const JOINS_LABS = ['labs/labs.ts', 'library/environment.ts'];

const FOLDERS = LAYERS.flatMap((row, level) =>
  row.map((name) => ({
    name,
    level,
    pattern: new RegExp(`^${name.replace('*', '[^/]+')}${name.endsWith('.ts') ? '$' : '/'}`),
  })),
).sort((a, b) => b.name.length - a.name.length);

/** A folder of `core` that is in no row is in no layer. */
const layerOf = (path: string) =>
  FOLDERS.find(({ name, pattern }) => pattern.test(path) && (name !== 'core' || path.split('/').length === 2));
const labOf = (path: string) => /^labs\/([^/]+)\//.exec(path)?.[1];

/** Static, dynamic and type imports, and what it exports from other files. */
function specifiersIn(path: string, code: string): string[] {
  const { staticImports, staticExports, dynamicImports } = parseSync(path, code).module;
  return [
    ...staticImports.map(({ moduleRequest }) => moduleRequest.value),
    ...staticExports.flatMap(({ entries }) => entries.flatMap(({ moduleRequest }) => moduleRequest?.value ?? [])),
    ...dynamicImports.map(({ moduleRequest }) => code.slice(moduleRequest.start + 1, moduleRequest.end - 1)),
  ];
}

/** A sentence for each import of this file that the layers forbid. `path` is from `src`. */
export function layerFaults(path: string, code: string): string[] {
  if (ENTRY.test(path)) return [];
  const own = layerOf(path);
  if (!own) return [`${path} is in no layer. Give its folder a place in scripts/layers.ts.`];
  // The address of a worker's script brings none of its code.
  const relative = specifiersIn(path, code).filter((each) => each.startsWith('.') && !each.endsWith('?worker&url'));
  return relative.flatMap((specifier) => {
    const named = posix.join(posix.dirname(path), specifier);
    const target = /\.(css|json|tsx?)$/.test(named) ? named : `${named}.ts`;
    const other = layerOf(target);
    const fault = (why: string): string[] => [`${path} imports ${specifier}: ${why}.`];
    if (ENTRY.test(target)) return fault('nothing imports an entry file');
    if (labOf(target) && labOf(target) !== labOf(path) && !JOINS_LABS.includes(path)) {
      return fault(labOf(path) ? 'no lab imports another' : 'shared code imports no lab');
    }
    if (other && (other === own || other.level < own.level)) return [];
    return fault(`${other?.name ?? target} is not below ${own.name}`);
  });
}
