import { formatFigure } from '../../core/experiment/sentence';
import { withUnit } from '../../core/words';
import './SeedDots.css';

interface SeedDotsProps {
  readonly seeds: readonly number[];
  /** One for each seed. */
  readonly values: readonly number[];
  readonly median: number;
  readonly unit: string;
  readonly colour: string;
  /** See `placeOn`. */
  left(value: number): string;
}

/** Every run of one variant as a dot on a line, and their median. */
export function SeedDots({ seeds, values, median, unit, colour, left }: SeedDotsProps) {
  return (
    <span className="experiment-track" aria-hidden="true">
      {values.map((value, index) => (
        <i
          key={seeds[index]}
          className="standing-dot"
          title={`Seed ${seeds[index]}: ${withUnit(formatFigure(value), unit)}`}
          // Five rows, so that equal values do not hide one another.
          style={{ left: left(value), top: `${18 + 16 * ((2 * index + 2) % 5)}%`, background: colour }}
        />
      ))}
      <i className="standing-median" style={{ left: left(median) }} />
    </span>
  );
}
