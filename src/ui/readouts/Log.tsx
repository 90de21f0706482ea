import type { ReactNode } from 'react';
import { Card } from '../controls/Card';
import './Log.css';

interface LogProps {
  /** Oldest first, and no two alike. */
  readonly lines: readonly string[];
  /** What will appear here, while nothing has. */
  readonly empty: string;
  readonly children?: ReactNode;
}

export function Log({ lines, empty, children }: LogProps) {
  return (
    <Card title="Log" className="log">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard needs the focus to scroll it */}
      <div className="log-scroller" role="log" aria-label="Log lines" aria-live="off" tabIndex={0}>
        {lines.length === 0 ? (
          <p>{empty}</p>
        ) : (
          <ol>
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ol>
        )}
      </div>
      {children}
    </Card>
  );
}
