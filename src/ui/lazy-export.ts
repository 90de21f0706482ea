import { type ComponentType, lazy } from 'react';

/** React's `lazy` for a named export. It keeps the component's own type, generic or not. */
export function lazyExport<M, K extends keyof M>(load: () => Promise<M>, name: K): M[K] {
  return lazy(async () => ({ default: (await load())[name] as ComponentType })) as M[K];
}
