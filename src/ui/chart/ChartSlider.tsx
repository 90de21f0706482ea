import { type KeyboardEvent, useId, useState } from 'react';
import { clamp } from '../../core/maths';
import './ChartSlider.css';

interface ChartSliderProps {
  /** What the x axis counts, such as "Generation". */
  readonly label: string;
  /** Ascending. */
  readonly x: readonly number[];
  readonly picked: number | undefined;
  /** The point at this index, in words. */
  describe(index: number): string;
  /** The x that the keys are on, or null once the focus has left. */
  onPoint(x: number | null): void;
  onPick(x: number): void;
}

/** Does by keyboard what a click on a chart does. It lies over its positioned parent, and lets the pointer through. */
export function ChartSlider({ label, x, picked, describe, onPoint, onPick }: ChartSliderProps) {
  const id = useId();
  // An x and no index, since a growing chart thins its points.
  const [stepped, setStepped] = useState<number | null>(null);
  if (x.length === 0) return null;
  const last = x.length - 1;
  const index = indexAt(x, stepped ?? picked ?? x[last]);

  const point = (to: number | null): void => {
    setStepped(to);
    onPoint(to);
  };
  const press = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const page = Math.ceil(x.length / 10);
    const steps: Record<string, number | undefined> = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -page,
      PageUp: page,
      Home: -last,
      End: last,
    };
    const step = steps[event.key];
    if (step !== undefined) point(x[clamp(index + step, 0, last)]);
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) onPick(x[index]);
    event.preventDefault();
  };

  return (
    <div
      className="chart-slider"
      role="slider"
      tabIndex={0}
      aria-label={`${label} on the chart`}
      aria-describedby={id}
      aria-valuemin={x[0]}
      aria-valuemax={x[last]}
      aria-valuenow={x[index]}
      aria-valuetext={`${describe(index)}${x[index] === picked ? ', chosen' : ''}`}
      onFocus={() => point(x[index])}
      onBlur={() => point(null)}
      onKeyDown={press}
    >
      <span id={id}>Arrows move, Enter replays</span>
    </div>
  );
}

/** Of the last point that is not beyond `value`, or else the first. */
export function indexAt(x: readonly number[], value: number): number {
  return Math.max(
    0,
    x.findLastIndex((each) => each <= value),
  );
}
