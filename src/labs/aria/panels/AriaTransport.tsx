import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { randomSeed } from '../../../persistence/link';
import { Icon } from '../../../ui/controls/Icon';
import { TransportBar } from '../../../ui/transport/TransportBar';
import type { Pace, Session } from '../session';
import type { Layers } from '../stage/view';

interface AriaTransportProps {
  readonly session: Session;
  readonly seed: number;
  readonly layers: Layers;
  onLayers(layers: Layers): void;
  onRestart(seed: number): void;
}

const SPEEDS = [0.125, 0.25, 0.5, 1, 2, 4, 8, 16];
const PACES: readonly { value: Pace; label: string; meaning: string }[] = [
  { value: 'every', label: 'Every attempt', meaning: 'Show every attempt' },
  { value: 'finishes', label: 'Finishes', meaning: 'Show only the attempts that finish' },
  { value: 'flat', label: 'Flat out', meaning: 'Learn as fast as the machine can' },
];
const LAYERS: readonly [keyof Layers, label: string, key: string][] = [
  ['memory', 'Memory', 'M'],
  ['trails', 'Trails', 'T'],
  ['checkpoints', 'Checkpoints', 'C'],
  ['rivals', 'Rivals', 'G'],
];

/** Those of the second row, for the search. */
export const ARIA_CONTROLS = [
  'Step one move',
  'Back one move',
  'Repeat level',
  'Forget',
  ...LAYERS.map(([, label]) => label),
];

export function AriaTransport({ session, seed, layers, onLayers, onRestart }: AriaTransportProps) {
  const { paused, speed, pace, repeat } = useStore(
    session.store,
    useShallow(({ paused, speed, pace, repeat }) => ({ paused, speed, pace, repeat })),
  );
  return (
    <TransportBar
      seed={seed}
      paused={paused}
      speed={speed}
      speeds={SPEEDS}
      stepUnit="move"
      skip={{ label: 'Next attempt', run: session.next }}
      paces={{ options: PACES, value: pace, onChange: session.setPace }}
      toggles={LAYERS.map(([layer, label, key]) => ({
        label,
        key,
        on: layers[layer],
        onChange: (on) => onLayers({ ...layers, [layer]: on }),
      }))}
      replay={{ playhead: session.playhead, onSeek: session.seek }}
      actions={
        <div className="aria-buttons aria-actions">
          <label className="button" title="Stay on this level after a finish, and watch her path settle">
            <input type="checkbox" checked={repeat} onChange={(event) => session.setRepeat(event.target.checked)} />
            Repeat level
          </label>
          <button
            type="button"
            className="button"
            title="Empty her lists for this level, and begin it again"
            onClick={session.forget}
          >
            <Icon name="bin" />
            Forget
          </button>
        </div>
      }
      onRestart={onRestart}
      onNewSeed={() => onRestart(randomSeed())}
      onPause={session.setPaused}
      onStep={session.step}
      onSpeed={session.setSpeed}
    />
  );
}
