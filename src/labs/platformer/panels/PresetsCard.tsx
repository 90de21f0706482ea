import { useId } from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Training } from '../../../store/training';
import { Card } from '../../../ui/controls/Card';
import { presetFor } from '../model/rules';
import type { PlatformerTypes } from '../model/types';
import { PRESETS, type PresetName, startPreset } from './presets';
import './PresetsCard.css';

export function PresetsCard({ training }: { readonly training: Training<PlatformerTypes> }) {
  const id = useId();
  const settings = useStore(training.store, (state) => state.settings);
  return (
    <Card title="Presets" aside="Each starts a new run">
      <ul className="presets">
        {(Object.keys(PRESETS) as PresetName[]).map((name) => (
          <li key={name}>
            <button
              type="button"
              className="button"
              aria-describedby={`${id}-${name}`}
              aria-current={shallow(settings, presetFor(name, settings))}
              onClick={() => startPreset(training, name)}
            >
              {PRESETS[name].label}
            </button>
            <span id={`${id}-${name}`}>{PRESETS[name].purpose}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
