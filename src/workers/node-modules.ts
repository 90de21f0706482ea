/** What a thread of Node needs to import a user's module. */
import { writeSync } from 'node:fs';
import nodeModule, { type ResolveHook } from 'node:module';
import { isMainThread } from 'node:worker_threads';

/**
 * "evolarium" is this copy, wherever the module lies. A module is an ES module, whatever the nearest package.json says:
 * of our own imports, only the loader's name a `file:` URL. It goes to another thread as text, so it uses nothing from outside.
 */
function resolverFor(own: string): ResolveHook {
  const folder = new URL('.', own).href;
  return (specifier, context, next) => {
    if (specifier === 'evolarium') return next(specifier, { ...context, parentURL: own });
    const isModule = /^file:.*\.js$/.test(specifier) && context.parentURL?.startsWith(folder);
    return isModule ? { url: specifier, format: 'module', shortCircuit: true } : next(specifier, context);
  };
}

/** Node 22.15 added `registerHooks`, which needs no thread of its own, and later versions warn of `register`. */
function addResolver(): void {
  const { registerHooks } = nodeModule as { registerHooks?(hooks: { resolve: ResolveHook }): void };
  const source = `export const resolve = (${resolverFor})(${JSON.stringify(import.meta.url)});`;
  if (registerHooks) registerHooks({ resolve: resolverFor(import.meta.url) });
  else nodeModule.register(`data:text/javascript,${encodeURIComponent(source)}`);
}

/** A thread's own streams hold text back while it is busy, and lose it when the thread is ended. */
function writeToStderr(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
  let bytes: Uint8Array = Buffer.from(chunk);
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(writeSync(2, bytes));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') break;
    }
  }
  const done = rest.at(-1);
  if (typeof done === 'function') queueMicrotask(() => done());
  return true;
}

let isPrepared = false;

/** What a module prints in a worker thread goes to stderr, since stdout may be for a program to read. */
function prepareThread(): void {
  if (isPrepared) return;
  isPrepared = true;
  addResolver();
  if (isMainThread) return;
  process.stdout.write = writeToStderr;
  process.stderr.write = writeToStderr;
}

/** Runs an import. When a thread has nothing left to do but wait for one, Node would end it without a word. */
export function inNode<T>(load: () => Promise<T>): Promise<T> {
  prepareThread();
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error('It never finishes loading: a top-level await waits for ever.'));
    process.once('beforeExit', giveUp);
    load()
      .then(resolve, reject)
      .finally(() => process.off('beforeExit', giveUp));
  });
}
