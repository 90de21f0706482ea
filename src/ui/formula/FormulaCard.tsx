import type { ReactNode } from 'react';
import { Card } from '../controls/Card';
import { WhenNear } from '../controls/WhenNear';
import './FormulaCard.css';

/** Its content, a lab's lazy `FormulaPanel`, loads when it comes near the screen. */
export function FormulaCard({ children }: { readonly children: ReactNode }) {
  return (
    <Card title="Your own reward" aside="Evolution gives what you ask for, not what you mean" className="wide">
      <WhenNear waiting={<p className="formula-waiting">Opening the formula…</p>}>{children}</WhenNear>
    </Card>
  );
}
