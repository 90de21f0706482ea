import type { ReactNode } from 'react';
import './Caption.css';

interface CaptionProps {
  /** The phase in a few words. This is the page's one element with the role `status`. */
  readonly status: string;
  /** Keeps screen readers from reading a status that changes several times a second. */
  readonly quiet?: boolean;
  /** From 0 to 1 while there is work to wait for, else null. */
  readonly progress?: number | null;
  /** One plain line on what is going on. */
  readonly line: string;
  /** A button that goes with the line. */
  readonly action?: ReactNode;
}

export function Caption({ status, quiet, progress = null, line, action }: CaptionProps) {
  return (
    <div className="caption">
      <p className="caption-status" role="status" aria-live={quiet ? 'off' : 'polite'}>
        {status}
      </p>
      <p className="caption-line">{line}</p>
      {action}
      <progress aria-label="Progress" value={progress ?? 0} hidden={progress === null} />
    </div>
  );
}
