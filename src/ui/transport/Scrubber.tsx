import { useEffect, useRef } from 'react';
import { decimal } from '../../core/words';
import { FRAMES_PER_SECOND, type Playhead } from '../../store/playhead';
import { writeFrameText } from '../readouts/frame-text';
import './Scrubber.css';

interface ScrubberProps {
  readonly playhead: Playhead;
  onSeek(frame: number): void;
}

/** The replay's position. It changes on every frame, so it is written straight to the elements. */
export function Scrubber({ playhead, onSeek }: ScrubberProps) {
  const slider = useRef<HTMLInputElement>(null);
  const readout = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    const [input, text] = [slider.current, readout.current];
    if (!input || !text) return;
    const follow = (): void => {
      const { frame, length } = playhead;
      const shown = `${frame} / ${length}`;
      if (text.textContent === shown) return;
      writeFrameText(text, shown);
      input.max = String(length);
      input.value = String(frame);
      input.setAttribute('aria-valuetext', `Frame ${frame} of ${length}, ${decimal(frame / FRAMES_PER_SECOND, 2)} s`);
      input.style.setProperty('--share', String(frame / Math.max(length, 1)));
    };
    follow();
    return playhead.onDraw(follow);
  }, [playhead]);

  return (
    <div className="scrubber">
      <input
        ref={slider}
        type="range"
        aria-label="Replay position"
        // Holding the thumb holds the replay, even before it is moved.
        onPointerDown={() => onSeek(playhead.frame)}
        onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
      />
      <span className="scrubber-readout" aria-hidden="true">
        Frame <span ref={readout} />
      </span>
    </div>
  );
}
