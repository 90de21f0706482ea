import type { ReactNode } from 'react';
import { Card } from '../controls/Card';
import { WhenNear } from '../controls/WhenNear';
import './FormulaCard.css';

/** Its content, a lab's lazy `FormulaPanel`, loads only once in sight, as the card lies just under the first screen. */
export function FormulaCard({ children }: { readonly children: ReactNode }) {
  return (
    <Card title="Your own reward" aside="Evolution gives what you ask for, not what you mean" className="wide">
      <WhenNear margin={0} waiting={<p className="formula-waiting">Opening the formula…</p>}>
        {children}
      </WhenNear>
    </Card>
  );
}
