import { type ReactNode, Suspense, startTransition, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import type { Cast, Rival } from '../../workers/analysis';
import { Dialog } from '../controls/Dialog';
import { Icon, type IconName } from '../controls/Icon';
import '../analysis/analysis.css';

/** What was on the stage when an interlude began. */
export interface OnStage<L extends LabTypes> {
  readonly seed: number;
  readonly scene: L['scene'];
  readonly rivals: readonly Rival<L>[];
  /** Who was asked for, during a visit. */
  readonly cast?: Cast<L>;
  /** The replay's last frame. */
  readonly frames: number;
}

interface InterludeProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly icon: IconName;
  /** Of the button and of the dialog. */
  readonly label: string;
  /** A sentence beside the button. */
  readonly about: string;
  /** The dialog's content, which is unmounted when it closes. It holds a button that calls `close`. */
  children(onStage: OnStage<L>, close: () => void): ReactNode;
}

/** A button that opens a dialog about what is on the stage. The run is paused meanwhile. */
export function Interlude<L extends LabTypes>({ training, icon, label, about, children }: InterludeProps<L>) {
  const [onStage, setOnStage] = useState<OnStage<L> | null>(null);
  const hasScene = useStore(training.store, (state) => state.scene !== null);

  useEffect(() => {
    if (!onStage) return;
    const { paused } = training.store.getState();
    training.setPaused(true);
    return () => training.setPaused(paused);
  }, [training, onStage]);

  const open = (): void => {
    const { recipe, scene, rivals, visit } = training.store.getState();
    if (!scene) return;
    const frames = training.playhead.length;
    // A transition lets content that loads on demand open the dialog as soon as it is there.
    startTransition(() => setOnStage({ seed: recipe.seed, scene, rivals, cast: visit?.cast, frames }));
  };

  return (
    <>
      <div className="analysis-row interlude">
        <button type="button" className="button" disabled={!hasScene} onClick={open}>
          <Icon name={icon} />
          {label}
        </button>
        <p className="analysis-note">{about}</p>
      </div>
      <Suspense>
        {onStage && (
          <Dialog title={label} immersive onClose={() => setOnStage(null)}>
            {(close) => children(onStage, close)}
          </Dialog>
        )}
      </Suspense>
    </>
  );
}
