/** The little that a lab's page needs of the test on unseen cases before its panel is loaded. */
import type { ReactNode, RefObject } from 'react';
import { useState } from 'react';
import { useInSight } from '../analysis/sight';
import { Card } from '../controls/Card';
import { WhenNear } from '../controls/WhenNear';
import '../analysis/analysis.css';
import './unseen.css';

export interface Testing {
  readonly inSight: boolean;
  readonly measuring: boolean;
  /** Takes the focus from a control that is about to go. */
  focus(): void;
}

interface UnseenCardProps {
  readonly ref: RefObject<HTMLDivElement | null>;
  /** A lab's lazy `UnseenPanel`. */
  children(testing: Testing): ReactNode;
}

export function UnseenCard({ ref, children }: UnseenCardProps) {
  const [measuring, setMeasuring] = useState(true);
  const inSight = useInSight(ref);
  return (
    <Card
      title="Did it learn, or memorise?"
      className="analysis"
      aside={
        <label className="analysis-row">
          <input type="checkbox" checked={measuring} onChange={({ target }) => setMeasuring(target.checked)} />
          Keep testing
        </label>
      }
    >
      <div ref={ref} className="unseen analysis-stack" tabIndex={-1}>
        <WhenNear waiting={<p className="unseen-verdict">Opening the test…</p>}>
          {children({ inSight, measuring, focus: () => ref.current?.focus({ preventScroll: true }) })}
        </WhenNear>
      </div>
    </Card>
  );
}

/** The way from the first screen to an `UnseenCard`. */
export function TestButton({ card }: { readonly card: RefObject<HTMLElement | null> }) {
  const show = (): void => {
    card.current?.scrollIntoView();
    card.current?.focus({ preventScroll: true });
  };
  return (
    <button type="button" className="button primary" onClick={show}>
      Test this run
    </button>
  );
}
