import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { LabTypes } from '../../core/training/evolution';
import type { Training } from '../../store/training';
import type { Rival } from '../../workers/inquiry';
import { Icon, type IconName } from '../controls/Icon';
import './Interlude.css';

/** What was on the stage when an interlude began. */
export interface OnStage<L extends LabTypes> {
  readonly seed: number;
  readonly scene: L['scene'];
  readonly rivals: readonly Rival<L>[];
  /** The replay's last frame. */
  readonly frames: number;
}

interface InterludeProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly icon: IconName;
  /** Of the button and of the dialog. */
  readonly label: string;
  /** The dialog's content, which is unmounted when it closes. It holds a button that calls `close`. */
  children(onStage: OnStage<L>, close: () => void): ReactNode;
}

/** A button for the transport bar. It opens a dialog about what is on the stage, and the run is paused meanwhile. */
export function Interlude<L extends LabTypes>({ training, icon, label, children }: InterludeProps<L>) {
  const title = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const [onStage, setOnStage] = useState<OnStage<L> | null>(null);
  const hasScene = useStore(training.store, (state) => state.scene !== null);

  useEffect(() => {
    if (!onStage) return;
    const { paused } = training.store.getState();
    training.setPaused(true);
    dialog.current?.showModal();
    return () => training.setPaused(paused);
  }, [training, onStage]);

  const open = (): void => {
    const { recipe, scene, rivals } = training.store.getState();
    if (scene) setOnStage({ seed: recipe.seed, scene, rivals, frames: training.playhead.length });
  };

  return (
    <>
      <button type="button" className="button interlude-button" title={label} disabled={!hasScene} onClick={open}>
        <Icon name={icon} />
        <span>{label}</span>
      </button>
      {onStage && (
        <dialog ref={dialog} className="interlude" aria-labelledby={title} onClose={() => setOnStage(null)}>
          <h2 id={title}>{label}</h2>
          {children(onStage, () => dialog.current?.close())}
        </dialog>
      )}
    </>
  );
}
