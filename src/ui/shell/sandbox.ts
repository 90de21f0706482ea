/**
 * In a sandboxed frame with no origin, a worker's script counts as another site's, and is refused. A worker that is made
 * from a `data:` address can still import it. This module is imported there first, since workers start workers.
 * It may import nothing itself.
 */
globalThis.Worker = class extends Worker {
  constructor(script: string | URL, options?: WorkerOptions) {
    const imports = [import.meta.url, new URL(script, import.meta.url)].map((url) => `import ${JSON.stringify(url)};`);
    super(`data:text/javascript,${encodeURIComponent(imports.join(''))}`, { ...options, type: 'module' });
  }
};

export {};
