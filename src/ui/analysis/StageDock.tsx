import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useStore } from 'zustand';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import { IconButton } from '../controls/IconButton';
import { useInSight } from './sight';
import './StageDock.css';

/** With less than this share of it on the screen, the stage counts as out of sight. */
const LEAST_IN_SIGHT = 0.4;

interface StageDockProps<L extends LabTypes> {
  readonly training: Training<L>;
  /** The stage. */
  readonly children: ReactNode;
}

/** During a visit, a stage that is scrolled out of sight floats in a corner, so that the answer to a click is seen. */
export function StageDock<L extends LabTypes>({ training, children }: StageDockProps<L>) {
  const home = useRef<HTMLDivElement>(null);
  const dock = useRef<HTMLDivElement>(null);
  const inSight = useInSight(home, LEAST_IN_SIGHT, true);
  const visit = useStore(training.store, (state) => state.visit);
  const paused = useStore(training.store, (state) => state.paused);
  const floats = visit !== null && !inSight;

  // As a popover it escapes the stage's clipping without moving in the document, so its canvas lives on.
  useLayoutEffect(() => {
    const element = dock.current;
    if (!floats || !element?.showPopover) return;
    element.popover = 'manual';
    element.showPopover();
    return () => element.removeAttribute('popover');
  }, [floats]);

  return (
    <div ref={home} className="stage-home">
      <div ref={dock} className="stage-dock">
        <div className="stage-dock-screen">{children}</div>
        {floats && (
          <div className="stage-dock-bar">
            <b>Generation {visit.cast.generation}</b>
            {visit.progress !== null && <progress aria-label="Recomputing" value={visit.progress} />}
            <IconButton
              icon={paused ? 'play' : 'pause'}
              label={paused ? 'Run the replay' : 'Hold the replay'}
              look="quiet"
              onClick={() => training.setPaused(!paused)}
            />
            <button type="button" className="button" onClick={training.skip}>
              End replay
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
