import { lazy } from 'react';

/** Loads when its tab is first opened. */
export const PartsPanel = lazy(async () => ({
  default: (await import('./PartsPanel')).PartsPanel,
})) as typeof import('./PartsPanel').PartsPanel;
