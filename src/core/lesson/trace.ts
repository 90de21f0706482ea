/** What a lesson asks of one run, and what it keeps of it. Both are plain data. */
import type { Settings } from '../settings';

export interface TraceSpec<S extends Settings = Settings, Figure extends string = string> {
  readonly seed: number;
  readonly settings: S;
  /** The last step: a generation or an attempt, by the lab's own count. */
  readonly last: number;
  readonly figures: readonly Figure[];
  /** The steps to keep a replay of. */
  readonly stops: readonly number[];
  readonly unseenStops: number;
}

/** All that the lab's stage needs to replay a step. */
export interface Stop<Scene = unknown> {
  readonly step: number;
  readonly frames: number;
  readonly scene: Scene;
}

export interface Trace<Scene = unknown> {
  readonly seed: number;
  readonly steps: readonly number[];
  /** For each figure of the spec, its value at each step. A costly one is null at some, but never at the last. */
  readonly curves: readonly (readonly (number | null)[])[];
  readonly stops: readonly Stop<Scene>[];
}

/** Each lab that has lessons gives one. `onProgress` gets the share done. */
export type Tracer<S extends Settings, Figure extends string, Scene> = (
  spec: TraceSpec<S, Figure>,
  onProgress?: (share: number) => void,
) => Promise<Trace<Scene>>;

/** The value of the figure in this place, at the end of the run. */
export function endOf({ curves }: Trace, place: number): number {
  return curves[place].at(-1) ?? NaN;
}
