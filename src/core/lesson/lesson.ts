/** A lesson is data: one change of one setting, and what that is claimed to do. What it does do is measured each time. */
import { seedsFrom, type Variant } from '../experiment/plan';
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
  /** The decimals that it is read to. Values that read the same count as a tie. */
  readonly digits: number;
  /** One line on what it counts. */
  readonly meaning: string;
  /** What the change does to it, on average over seeds. Null for scores by different rules, which do not compare. */
  readonly claim: Exclude<Direction, 'same'> | null;
}

export interface Lesson<S extends Settings = Settings, Figure extends string = string> {
  /** Its place in the list, among the lessons of all labs. */
  readonly order: number;
  readonly title: string;
  /** One line for the list. */
  readonly hook: string;
  /** Its picture in the list: the strokes of an SVG path, on a grid of 48. */
  readonly emblem: string;
  /** Paragraphs to read before the prediction. */
  readonly intro: readonly string[];
  /** Before the change, where they differ from the lab's defaults. */
  readonly settings: Partial<S>;
  readonly change: { readonly key: string; readonly value: SettingValue };
  /** A third run to compare with, which is charted but not watched. Its settings are laid over those before the change. */
  readonly control?: { readonly name: string; readonly settings: Partial<S> };
  /** About the first gauge. The answers must fit any value of the setting. */
  readonly question: string;
  readonly answers: Readonly<Record<Direction, string>>;
  readonly gauges: readonly [Gauge<Figure> & { readonly claim: Direction }, ...Gauge<Figure>[]];
  /** The steps that the stage replays, rising. A run ends with the last. */
  readonly stops: readonly number[];
  /** So many unseen levels are replayed after them. */
  readonly unseenStops?: number;
  /** How much faster than life the replays start. */
  readonly speed: 1 | 2 | 4;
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

/** Before the change, after a change to `value`, and the control if there is one. */
export function variantsOf(table: SettingsTable, lesson: Lesson, value: SettingValue): Variant[] {
  const { change, control } = lesson;
  const before = settingsBefore(table, lesson);
  return [
    { name: 'Before', settings: before },
    { name: 'After', settings: { ...before, [change.key]: value } },
    ...(control ? [{ name: control.name, settings: { ...before, ...control.settings } as Settings }] : []),
  ];
}

/** For each variant, a run on each of the lesson's seeds. The first seed is watched, before and after the change. */
export function specsFor(lesson: Lesson, variants: readonly Variant[], firstSeed: number): TraceSpec[][] {
  const { gauges, stops, unseenStops = 0 } = lesson;
  const basis = { last: stops[stops.length - 1], figures: gauges.map(({ figure }) => figure) };
  return variants.map(({ settings }, variant) =>
    seedsFrom(firstSeed, lesson.seeds).map((seed, place) => ({
      ...basis,
      seed,
      settings,
      ...(place === 0 && variant < 2 ? { stops, unseenStops } : { stops: [], unseenStops: 0 }),
    })),
  );
}
