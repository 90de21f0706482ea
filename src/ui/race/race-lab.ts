/** What a lab gives the page's race between the champions of different runs. */
import type { Standing } from '../../core/race/standings';
import type { LabTypes } from '../../core/training/lab-types';
import type { Host } from '../../render/canvas/host';
import type { ThemeName } from '../../render/theme';

export interface Starter<L extends LabTypes> extends Pick<Standing, 'name' | 'place' | 'score'> {
  readonly colour: string;
  readonly scene: L['scene'];
}

export interface RaceShow {
  /** From the start until the camera rests on the winner. */
  readonly frames: number;
  /** Gives the function that draws and renders the picture at a time in frames, which is negative before the start. */
  start(host: Host): (clock: number, theme: ThemeName) => void;
}

export interface RaceLab<L extends LabTypes> {
  /** "course" or "level". */
  readonly noun: string;
  /** The settings that the page offers. One with `options` is picked from them, and any other is typed. */
  readonly fields: readonly { readonly key: string; readonly options?: Readonly<Record<string, string>> }[];
  /** The key of the setting that picks a generated one. */
  readonly seedKey: string;
  /** The keys of the settings that say where a run trains. */
  readonly placeKeys: readonly string[];
  /** By a trial's `ending`. */
  readonly endings: Readonly<Record<string, string>>;
  /** `followed` is the name of the one that the camera stays on, or null for whoever leads. */
  show(starters: readonly Starter<L>[], unit: string, followed: string | null): RaceShow;
}
