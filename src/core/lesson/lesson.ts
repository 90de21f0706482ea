/** A lesson is data: one change of one setting, and what that is claimed to do. What it does do is measured each time. */
import { seedsFrom } from '../experiment/plan';
import { defaults, type Settings, type SettingsTable, type SettingValue } from '../settings';
import type { TraceSpec } from './trace';

export type Direction = 'higher' | 'same' | 'lower';

/** A figure that is charted for both runs, and read at their end. */
export interface Gauge<Figure extends string = string> {
  readonly figure: Figure;
  /** A short noun phrase, with a capital. */
  readonly label: string;
  /** Follows a number as it is: "%", " tiles" or nothing. */
  readonly unit: string;
  /** One line on what it counts. */
  readonly meaning: string;
  /** What the change does to it, on average over seeds. Null where the two runs' values do not compare. */
  readonly claim: Exclude<Direction, 'same'> | null;
}

export interface Lesson<S extends Settings = Settings, Figure extends string = string> {
  /** Its place in the list, among the lessons of all labs. */
  readonly order: number;
  readonly title: string;
  /** One line for the list. */
  readonly hook: string;
  /** Paragraphs to read before the prediction. */
  readonly intro: readonly string[];
  /** Before the change, where they differ from the lab's defaults. */
  readonly settings: Partial<S>;
  readonly change: { readonly key: string; readonly value: SettingValue };
  /** About the first gauge. */
  readonly question: string;
  readonly answers: Readonly<Record<Direction, string>>;
  readonly gauges: readonly [Gauge<Figure> & { readonly claim: Direction }, ...Gauge<Figure>[]];
  /** The steps that the stage replays, rising. A run ends with the last. */
  readonly stops: readonly number[];
  /** So many unseen levels are replayed after them. */
  readonly unseenStops?: number;
  /** Whether the champion's network is drawn under the stage. */
  readonly showsBrain?: boolean;
  /** On how many seeds both runs are made. A verdict needs 6. */
  readonly seeds: number;
  /** What to look for on the stage. */
  readonly watch: string;
  /** Paragraphs on why the claims hold. They give no figure, and say nothing of one seed. */
  readonly why: readonly string[];
  /** Another value to try. */
  readonly further: string;
}

/** The seed that a lesson opens with, so that a class sees the same runs. */
export const FIRST_SEED = 1;

export function settingsBefore(table: SettingsTable, lesson: Lesson): Settings {
  return { ...defaults(table), ...lesson.settings } as Settings;
}

/** A run for each of the lesson's seeds. The first is the one that is watched. */
export function specsFor(lesson: Lesson, settings: Settings, firstSeed: number): TraceSpec[] {
  const { gauges, stops, unseenStops = 0 } = lesson;
  return seedsFrom(firstSeed, lesson.seeds).map((seed, place) => ({
    seed,
    settings,
    last: stops[stops.length - 1],
    figures: gauges.map(({ figure }) => figure),
    stops: place === 0 ? stops : [],
    unseenStops: place === 0 ? unseenStops : 0,
  }));
}
