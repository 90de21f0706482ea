import type { Settings } from '../settings';

/** How a lab's runs are measured against one another. It is light, so the page's main thread can load it. */
export interface Yardstick<S extends Settings = Settings> {
  /** The score's. */
  readonly unit: string;
  /** The attempts that a generation is charged. One is one brain on one level, or in one trial. */
  cost(settings: S, generation: number): number;
  /** Names what a score is earned on. Scores compare only where it is the same. */
  scale(settings: S): string;
  /** What `Evolution.succeeded` asks, as a phrase that follows "A run succeeds when". */
  success(settings: S): string;
}
