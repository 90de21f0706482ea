import { useEffect, useId, useRef, useState } from 'react';
import { messageOf } from '../../core/input-error';
import { decimal } from '../../core/words';
import { FRAMES_PER_SECOND } from '../../store/playhead';
import { download } from '../controls/download';
import { CLIP_SIZES, type Film, pixelsOf } from './film';
import './ClipForm.css';

interface ClipFormProps {
  readonly film: Film;
  onClose(): void;
}

export function ClipForm({ film, onClose }: ClipFormProps) {
  const group = useId();
  const [chosen, setChosen] = useState(CLIP_SIZES[1]);
  const [percent, setPercent] = useState<number | null>(null);
  const [outcome, setOutcome] = useState<{ saved?: string; failure?: string }>({});
  const recording = useRef<AbortController>(null);
  useEffect(() => () => recording.current?.abort(), []);

  async function record(): Promise<void> {
    recording.current = new AbortController();
    const { signal } = recording.current;
    setOutcome({});
    setPercent(0);
    try {
      const { recordClip } = await import('./record');
      const file = await recordClip(film, chosen, signal, (share) => setPercent(Math.floor(100 * share)));
      download(file, file.name);
      setOutcome({ saved: `Saved ${file.name}.` });
    } catch (error) {
      setOutcome(signal.aborted ? { saved: 'Cancelled. Nothing was saved.' } : { failure: messageOf(error) });
    }
    setPercent(null);
  }

  const busy = percent !== null;
  return (
    <div className="clip">
      <p>
        The whole replay as a video of {decimal(film.frames / FRAMES_PER_SECOND, 1)} s, with what the stage shows now.
      </p>
      <fieldset aria-label="Size" disabled={busy}>
        {CLIP_SIZES.map((option) => {
          const { width, height } = pixelsOf(option.size);
          return (
            <label key={option.label}>
              <input type="radio" name={group} checked={option === chosen} onChange={() => setChosen(option)} />
              <b>{option.label}</b> {width} × {height}, {option.rate} frames/s
            </label>
          );
        })}
      </fieldset>
      <div className="clip-state">
        {busy && (
          <label>
            Recording <progress max={100} value={percent} />
            <span>{percent}%</span>
          </label>
        )}
        <p aria-live="polite">{outcome.saved}</p>
        {outcome.failure && (
          <p role="alert" className="input-error">
            The clip was not saved. {outcome.failure}
          </p>
        )}
      </div>
      <div className="clip-buttons">
        <button type="button" className="button" onClick={onClose}>
          Close
        </button>
        <button
          type="button"
          className={busy ? 'button' : 'button primary'}
          onClick={busy ? () => recording.current?.abort() : record}
        >
          {busy ? 'Cancel' : 'Record'}
        </button>
      </div>
    </div>
  );
}
