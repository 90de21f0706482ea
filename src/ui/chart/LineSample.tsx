import { cssColour, dashesOf, type Series } from './chart-data';

/** A short piece of a series' line, for a legend. */
export function LineSample({ series }: { readonly series: Series }) {
  // A pattern of its own needs room to repeat.
  const length = series.band || Array.isArray(series.dashed) ? 26 : 14;
  return (
    <svg width={length} height="10" aria-hidden="true">
      {series.band && <rect width={length} height="10" rx="2" fill={cssColour(series.band)} />}
      <path
        d={`M0 5h${length}`}
        stroke={cssColour(series.colour)}
        strokeWidth={series.width}
        strokeDasharray={dashesOf(series).join(' ')}
      />
    </svg>
  );
}
