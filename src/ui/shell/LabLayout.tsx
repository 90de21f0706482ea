import type { ReactNode } from 'react';
import './LabLayout.css';

interface LabLayoutProps {
  /** The line above the stage. */
  readonly caption: ReactNode;
  /** Fills a box that the layout sizes. */
  readonly stage: ReactNode;
  readonly transport: ReactNode;
  /** Cards under the stage, two to a row where they fit. */
  readonly instruments: ReactNode;
  /** The first cards beside the stage. On a narrow screen they come right under it. */
  readonly lead?: ReactNode;
  /** Cards beside the stage, or last on a narrow screen. */
  readonly side: ReactNode;
}

/** The side comes before the instruments in the document, so that the keyboard reaches the settings soon. */
export function LabLayout({ caption, stage, transport, instruments, lead, side }: LabLayoutProps) {
  return (
    <div className="lab">
      <div className="lab-main">
        <section className="lab-player" aria-label="Stage">
          {caption}
          <div className="lab-stage">{stage}</div>
          {transport}
        </section>
      </div>
      <div className="lab-side">
        {lead && <div className="lab-lead">{lead}</div>}
        <div className="lab-rest">{side}</div>
      </div>
      <div className="lab-main">
        <div className="lab-instruments">{instruments}</div>
      </div>
    </div>
  );
}
