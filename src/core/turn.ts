import type { Settings } from './settings';

/** Which generation of which run. */
export interface Turn<S extends Settings = Settings> {
  readonly seed: number;
  readonly generation: number;
  readonly settings: S;
}
