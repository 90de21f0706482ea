/** The one loader of users' modules, for any thread of Node or of a browser. Only a user names a URL: no stored thing does. */
import { InputError, messageOf, quote } from '../core/input-error';
import type { Lab } from '../core/lab/lab';
import { isOptimizerDefinition, isTaskDefinition, type TaskDefinition } from '../core/library/definitions';
import { addOptimizer } from '../core/library/optimizer';
import { taskFrom } from '../core/library/task';

/** The lab of a task module. */
export interface ModuleLab extends Lab {
  readonly url: string;
  readonly definition: TaskDefinition;
}

export interface LoadedModule {
  readonly name: string;
  /** Null for an optimiser, which every task offers from then on. */
  readonly lab: ModuleLab | null;
}

/** By URL. A pool worker asks with every job. */
const loaded = new Map<string, Promise<LoadedModule>>();

/** `labs`, and after them one for each task among the modules. The URLs are absolute. */
export async function loadModules<L extends Lab>(
  labs: readonly L[],
  urls: readonly string[],
): Promise<(L | ModuleLab)[]> {
  const all: (L | ModuleLab)[] = [...labs];
  for (const url of new Set(urls)) {
    const { lab } = await loadModule(url);
    if (!lab) continue;
    const rival = all.find(({ id }) => id === lab.id);
    if (rival) {
      const owner = 'url' in rival ? `the task in ${fileOf(rival.url)}` : 'a built-in lab';
      throw new InputError(`${fileOf(url)}: The name ${quote(lab.id)} is that of ${owner}. Give this task another.`);
    }
    all.push(lab);
  }
  return all;
}

/** Fails with an `InputError` that names the file, and whose `cause` is what was thrown. */
export function loadModule(url: string): Promise<LoadedModule> {
  const module =
    loaded.get(url) ??
    importModule(url).catch((cause) =>
      Promise.reject(new InputError(`${fileOf(url)}: ${messageOf(cause)}`, { cause })),
    );
  loaded.set(url, module);
  return module;
}

async function importModule(url: string): Promise<LoadedModule> {
  const load = () => import(/* @vite-ignore */ url);
  const { default: definition } = await (import.meta.env.SSR ? (await import('./node-modules')).inNode(load) : load());
  if (isOptimizerDefinition(definition)) {
    addOptimizer(definition);
    return { name: definition.name, lab: null };
  }
  if (isTaskDefinition(definition)) {
    const { name } = definition;
    return { name, lab: { id: name, title: name, url, definition, task: async () => taskFrom(definition) } };
  }
  const lack = definition === undefined ? 'It has no default export.' : 'Its default export is no task or optimiser.';
  throw new InputError(`${lack} Write export default defineTask({ ... }), or defineOptimizer({ ... }).`);
}

function fileOf(url: string): string {
  return decodeURIComponent(new URL(url).pathname.split('/').at(-1) ?? url);
}
