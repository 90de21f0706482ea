/** What the transport bar shows and does, and the keys that do the same. */
import type { ReactNode } from 'react';
import type { Playhead } from '../../store/playhead';
import type { Shortcut } from './shortcuts';

/** Something on the stage that can be hidden. */
export interface Toggle {
  readonly label: string;
  /** Its shortcut. */
  readonly key: string;
  readonly on: boolean;
  onChange(on: boolean): void;
}

export interface Paces {
  readonly options: readonly { readonly value: string; readonly label: string; readonly meaning: string }[];
  readonly value: string;
  onChange(value: string): void;
}

export interface Transport {
  readonly seed: number;
  readonly paused: boolean;
  readonly speed: number;
  /** Ascending. */
  readonly speeds: readonly number[];
  /** What one step is. A frame unless given. */
  readonly stepUnit?: string;
  readonly skip: { readonly label: string; run(): void };
  readonly paces: Paces;
  readonly toggles?: readonly Toggle[];
  /** For the scrubber. `onSeek` pauses, and shows that frame. */
  readonly replay: { readonly playhead: Playhead; onSeek(frame: number): void };
  /** The lab's own controls, for the second row. */
  readonly actions?: ReactNode;
  onRestart(seed: number): void;
  onNewSeed(): void;
  onPause(paused: boolean): void;
  onStep(steps: number): void;
  onSpeed(speed: number): void;
}

/** The arrow keys are left to scrolling and to labs that can be played. */
export const KEYS = {
  pause: 'Space',
  back: ',',
  step: '.',
  slower: '-',
  faster: '+',
  skip: 'N',
  restart: 'R',
  newSeed: 'Shift+R',
  search: '/',
} as const;

export function shortcutsOf(transport: Transport): Shortcut[] {
  const { seed, paused, speed, speeds, skip, paces, toggles = [], stepUnit = 'frame' } = transport;
  const shiftSpeed = (by: number): void => transport.onSpeed(speeds[speeds.indexOf(speed) + by] ?? speed);
  return [
    { key: KEYS.pause, does: 'Pause or play', run: () => transport.onPause(!paused) },
    { key: KEYS.back, does: `Back one ${stepUnit}`, repeats: true, run: () => transport.onStep(-1) },
    { key: KEYS.step, does: `Step one ${stepUnit}`, repeats: true, run: () => transport.onStep(1) },
    { key: KEYS.slower, does: 'Slower', run: () => shiftSpeed(-1) },
    { key: KEYS.faster, does: 'Faster', run: () => shiftSpeed(1) },
    { key: KEYS.skip, does: skip.label, repeats: true, run: skip.run },
    ...paces.options.map(({ value, meaning }, index) => ({
      key: String(index + 1),
      does: meaning,
      run: () => paces.onChange(value),
    })),
    ...toggles.map(({ key, label, on, onChange }) => ({
      key,
      does: `Show or hide ${label.toLowerCase()}`,
      run: () => onChange(!on),
    })),
    { key: KEYS.restart, does: 'Restart with the same seed', run: () => transport.onRestart(seed) },
    { key: KEYS.newSeed, does: 'Restart with a new seed', run: transport.onNewSeed },
  ];
}
