import { lazy } from 'react';
import type { LabTypes } from '../../core/training/lab-types';
import { replayFileName } from '../../persistence/run-names';
import type { Host } from '../../render/canvas/host';
import { OUTRO_FRAMES } from '../../store/playhead';
import type { Training } from '../../store/training';
import { Interlude, type OnStage } from '../transport/Interlude';

const ClipForm = lazy(async () => ({ default: (await import('./ClipForm')).ClipForm }));

interface SaveClipProps<L extends LabTypes> {
  readonly training: Training<L>;
  /** Puts the lab's view on a host, and gives the function that draws it at a time, in frames. */
  view(host: Host, onStage: OnStage<L>): (time: number) => void;
}

/** The button that saves the replay on the stage as a video. */
export function SaveClip<L extends LabTypes>({ training, view }: SaveClipProps<L>) {
  const nameOf = ({ scene, seed }: OnStage<L>): string =>
    replayFileName(training.rules, scene.settings ?? training.store.getState().settings, seed, scene.generation);
  return (
    <Interlude training={training} icon="film" label="Save clip" about="The replay on the stage, as a video file.">
      {(onStage, close) => (
        <ClipForm
          film={{
            name: nameOf(onStage),
            frames: onStage.frames + OUTRO_FRAMES,
            start: (host) => view(host, onStage),
          }}
          onClose={close}
        />
      )}
    </Interlude>
  );
}
