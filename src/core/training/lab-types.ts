import type { Settings } from '../settings';
import type { Champion } from './individual';
import type { Row } from './row';

/** All that a view needs to replay a generation. */
export interface Scene {
  readonly generation: number;
  readonly champion: Champion;
  /** Those that it is played under, in a lab that can stage a champion under others than its generation's. */
  readonly settings?: Settings;
  /** The length of the champion's attempt. */
  readonly frames: number;
  /** Under a formula: that formula, and the value of each of the lab's measures in that attempt. */
  readonly formula?: { readonly source: string; readonly measures: readonly number[] };
}

/** A lab's own types, in one bag. All are plain data, so they can be posted to a worker and saved. */
export interface LabTypes {
  settings: Settings;
  row: Row;
  scene: Scene;
}
