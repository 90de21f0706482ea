import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import { IconButton } from '../controls/IconButton';
import { showStage } from '../layout/scroll';
import { useInSight } from './sight';
import './StageDock.css';

/** With less than this share of it on the screen, the stage counts as out of sight. */
const LEAST_IN_SIGHT = 0.4;

interface StageDockProps<L extends LabTypes> {
  readonly training: Training<L>;
  /** The stage. */
  readonly children: ReactNode;
}

/**
 * A stage that is scrolled out of sight floats at the foot of the screen during a visit, and when another run opens,
 * so that the answer to a click is seen. Put away, it stays away until the next of either.
 */
export function StageDock<L extends LabTypes>({ training, children }: StageDockProps<L>) {
  const home = useRef<HTMLDivElement>(null);
  const dock = useRef<HTMLDivElement>(null);
  const inSight = useInSight(home, LEAST_IN_SIGHT, true);
  const visit = useStore(training.store, (state) => state.visit);
  const paused = useStore(training.store, (state) => state.paused);
  const serial = useStore(training.store, (state) => state.serial);
  const [seenRun, setSeenRun] = useState(serial);
  // The visits of a tour share their link.
  const occasion = visit && (visit.cast.link ?? visit.cast);
  const [putAway, setPutAway] = useState<typeof occasion>(null);
  if ((inSight || visit) && seenRun !== serial) setSeenRun(serial);
  const floats = !inSight && (visit ? occasion !== putAway : seenRun !== serial);

  // As a popover it escapes the stage's clipping without moving in the document, so its canvas lives on.
  useLayoutEffect(() => {
    const element = dock.current;
    if (!floats || !element?.showPopover) return;
    element.popover = 'manual';
    element.showPopover();
    return () => element.removeAttribute('popover');
  }, [floats]);

  const hide = (): void => {
    setPutAway(occasion);
    setSeenRun(serial);
  };
  return (
    <div ref={home} className="stage-home">
      <div ref={dock} className="stage-dock">
        <div className="stage-dock-screen">{children}</div>
        {floats && (
          <>
            <p>{visit ? visit.line : <RunLine training={training} />}</p>
            {visit && visit.progress !== null && <progress aria-label="Recomputing" value={visit.progress} />}
            <div className="stage-dock-bar">
              <IconButton
                icon={paused ? 'play' : 'pause'}
                label={paused ? 'Run the replay' : 'Hold the replay'}
                look="quiet"
                onClick={() => training.setPaused(!paused)}
              />
              <IconButton icon="up" label="Go to the stage" look="quiet" onClick={showStage} />
              {visit && (
                <button type="button" className="button" aria-label="End replay" onClick={training.skip}>
                  End
                </button>
              )}
              <IconButton icon="close" label="Put the stage away" look="quiet" onClick={hide} />
            </div>
          </>
        )}
      </div>
    </div>
  );
}

function RunLine<L extends LabTypes>({ training }: Pick<StageDockProps<L>, 'training'>) {
  const generation = useStore(training.store, ({ phase }) => phase.generation);
  return `Another run is open, at generation ${generation}.`;
}
