import type { Recipe } from '../recipe';
import type { Settings } from '../settings';
import type { Turn } from '../turn';
import type { Champion } from './individual';
import type { State } from './state';

/** A run's past, as questions see it. What is no longer kept is recomputed. */
export interface Records<S extends Settings = Settings> {
  /** The last generation that is done. */
  readonly latest: number;
  readonly recipe: Recipe<S>;
  /** A generation for each champion that is still kept, and so costs nothing to ask for. */
  readonly kept: readonly number[];
  turnOf(generation: number): Turn<S>;
  /** With `parents`, a state that was stored without them is recomputed. */
  stateAfter(generation: number, needs?: { readonly parents: boolean }): Promise<State>;
  championOf(generation: number): Promise<Champion>;
  /** Long work awaits this often, with the share that is done. It throws once the question is withdrawn. */
  breathe(share: number): Promise<void>;
}
