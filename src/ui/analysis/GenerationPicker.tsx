import { useId } from 'react';
import { type NumberSetting, parseWhole } from '../../core/settings';
import { useFieldText } from '../controls/field-text';
import { NumberControl } from '../settings/NumberControl';
import type { Timeline } from './timeline';
import './GenerationPicker.css';

const LABEL = 'Generation to replay';

interface GenerationPickerProps {
  readonly timeline: Timeline;
  /** The last generation that is done. */
  readonly latest: number;
}

export function GenerationPicker({ timeline, latest }: GenerationPickerProps) {
  const id = useId();
  const generation = timeline.chosen ?? latest;
  const max = Math.max(latest, generation);
  const fieldText = useFieldText(
    String(generation),
    (text) => timeline.replay(parseWhole('The generation', text, 0, Math.max(max, timeline.latest()))),
    {
      basis: timeline.chosen,
    },
  );
  const setting: NumberSetting = {
    kind: 'whole',
    label: LABEL,
    meaning: '',
    default: 0,
    min: 0,
    max,
    slider: { max, step: 1 },
  };
  return (
    <div className="generation-picker analysis-row">
      <label htmlFor={id}>{LABEL}</label>
      <NumberControl
        setting={setting}
        value={generation}
        fieldText={fieldText}
        control={{ id, 'aria-describedby': `${id}-error` }}
      />
      <button type="button" className="button" onClick={() => fieldText.commit(fieldText.text)}>
        Replay
      </button>
      {fieldText.error !== null && (
        <p id={`${id}-error`} className="input-error" role="alert">
          {fieldText.error}
        </p>
      )}
    </div>
  );
}
