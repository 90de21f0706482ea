import { type ReactNode, useRef, useState } from 'react';
import { useInSight } from '../analysis/sight';
import { Card } from '../controls/Card';
import '../analysis/analysis.css';
import './unseen.css';

export interface Testing {
  readonly inSight: boolean;
  readonly measuring: boolean;
  /** Takes the focus from a control that is about to go. */
  focus(): void;
}

/** The frame of a lab's `UnseenPanel`, which tells it when to measure. */
export function UnseenCard({ children }: { children(testing: Testing): ReactNode }) {
  const body = useRef<HTMLDivElement>(null);
  const [measuring, setMeasuring] = useState(true);
  const inSight = useInSight(body);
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
      <div ref={body} className="unseen analysis-stack" tabIndex={-1}>
        {children({ inSight, measuring, focus: () => body.current?.focus({ preventScroll: true }) })}
      </div>
    </Card>
  );
}
