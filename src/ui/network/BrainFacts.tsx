import './BrainFacts.css';

/** A line of figures above a diagram, by their names. */
export function BrainFacts({ facts }: { readonly facts: Readonly<Record<string, string | number>> }) {
  return (
    <p className="brain-facts">
      {Object.entries(facts).map(([name, value]) => (
        <span key={name}>
          {name} <b>{value}</b>
        </span>
      ))}
    </p>
  );
}
