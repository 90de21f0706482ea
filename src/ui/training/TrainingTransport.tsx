import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { LabTypes } from '../../core/training/lab-types';
import { randomSeed } from '../../persistence/link';
import type { Training } from '../../store/training';
import { type Pace, SPEEDS } from '../../store/training-state';
import { TransportBar } from '../transport/TransportBar';
import type { Toggle } from '../transport/transport';

const PACES: readonly { value: Pace; label: string; meaning: string }[] = [
  { value: 'every', label: 'Every generation', meaning: 'Showcase every generation' },
  { value: 'champions', label: 'New champions', meaning: 'Showcase only new champions' },
  { value: 'turbo', label: 'Turbo', meaning: 'Train flat out while the latest champion plays' },
];

interface TrainingTransportProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly toggles?: readonly Toggle[];
}

export function TrainingTransport<L extends LabTypes>({ training, toggles }: TrainingTransportProps<L>) {
  const { seed, paused, speed, pace } = useStore(
    training.store,
    useShallow(({ recipe, paused, speed, pace }) => ({ seed: recipe.seed, paused, speed, pace })),
  );
  const { playhead } = training;
  return (
    <TransportBar
      seed={seed}
      paused={paused}
      speed={speed}
      speeds={SPEEDS}
      skip={{ label: 'Skip showcase', run: training.skip }}
      paces={{ options: PACES, value: pace, onChange: training.setPace }}
      toggles={toggles}
      replay={{ playhead, onSeek: (frame) => training.step(frame - playhead.frame) }}
      onRestart={training.restart}
      onNewSeed={() => training.restart(randomSeed())}
      onPause={training.setPaused}
      onStep={training.step}
      onSpeed={training.setSpeed}
    />
  );
}
