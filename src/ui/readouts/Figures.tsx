import './Figures.css';

export interface Figure {
  readonly label: string;
  /** Null while there is nothing to show yet. */
  readonly value: string | null;
  readonly unit?: string;
}

/** A row of headline numbers, each in a column of fixed width. */
export function Figures({ figures }: { readonly figures: readonly Figure[] }) {
  return (
    <dl className="figures">
      {figures.map(({ label, value, unit }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {value ?? '–'}
            {value !== null && unit && <small> {unit}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
