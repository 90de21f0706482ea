/** What a chart shows. A colour is a CSS colour, or the name of a theme's custom property such as `--muted`. */

export interface Series {
  readonly label: string;
  readonly colour: string;
  /** In CSS pixels. */
  readonly width: number;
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
  readonly series: readonly Series[];
  readonly band?: Band;
  /** What the ticks along the x axis stand for. */
  readonly ticksLabel?: string;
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

export interface ChartData {
  /** Ascending. */
  readonly x: readonly number[];
  /** One list for each of the spec's series, as long as `x`. */
  readonly series: readonly (readonly number[])[];
  readonly band?: { readonly low: readonly number[]; readonly high: readonly number[] };
  /** In order of x. */
  readonly marks?: readonly Mark[];
  /** Ascending x of events that may be many. */
  readonly ticks?: readonly number[];
  readonly level?: Level;
}

export function cssColour(colour: string): string {
  return colour.startsWith('--') ? `var(${colour})` : colour;
}
