/** What a chart shows. A colour is a CSS colour, or the name of a theme's custom property such as `--muted`. */

export interface Series {
  readonly label: string;
  readonly colour: string;
  /** In CSS pixels. */
  readonly width: number;
  /** A list gives the lengths of its dashes and gaps in turn, in CSS pixels. */
  readonly dashed?: boolean | readonly number[];
  /** The colour of a band of its own. */
  readonly band?: string;
  /** Whether it is read off the right axis. */
  readonly right?: boolean;
}

export interface Band {
  readonly label: string;
  readonly colour: string;
}

/** The part that stays the same as data arrive. A new object builds a new plot. */
export interface ChartSpec {
  /** Names the chart for those who cannot see it. */
  readonly title: string;
  /** The x axis counts whole things from 0. */
  readonly xLabel: string;
  readonly yLabel: string;
  /** Names a second y axis, on the right. A level is then read off that one. */
  readonly rightLabel?: string;
  readonly series: readonly Series[];
  readonly band?: Band;
  /** What the ticks along the x axis stand for. */
  readonly ticksLabel?: string;
  /** Whether a line breaks where it has no value. Otherwise it is drawn across. */
  readonly gaps?: boolean;
  /** The decimals of a value in words. 1 unless given. */
  readonly digits?: number;
}

/** A labelled vertical line. */
export interface Mark {
  readonly x: number;
  readonly label: string;
}

/** A labelled horizontal line, always in view. */
export interface Level {
  readonly y: number;
  readonly label: string;
  readonly colour: string;
}

/** One value for each x. Null where there is none. */
export type Values = readonly (number | null)[];

export interface Edges {
  readonly low: Values;
  readonly high: Values;
}

export interface ChartData {
  /** Ascending. */
  readonly x: readonly number[];
  /** One list for each of the spec's series, as long as `x`. */
  readonly series: readonly Values[];
  readonly band?: Edges;
  /** In the order of the series, where they have bands of their own. */
  readonly bands?: readonly Edges[];
  /** In order of x. */
  readonly marks?: readonly Mark[];
  /** Ascending x of events that may be many. */
  readonly ticks?: readonly number[];
  readonly level?: Level;
  /** The x that the person has chosen. */
  readonly picked?: number;
}

/** About one for each pixel. More would only cost time. */
const MOST_POINTS = 500;

/** A chart that runs up to `last` shows the multiples of this power of two. */
export function strideFor(last: number): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2((last + 1) / MOST_POINTS)));
}

export function dashesOf({ dashed }: Series): readonly number[] {
  return dashed === true ? [5, 4] : dashed || [];
}

export function cssColour(colour: string): string {
  return colour.startsWith('--') ? `var(${colour})` : colour;
}
