/** Plays a lesson's stops one after another, on both stages at once. */
import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { Playhead } from '../../store/playhead';
import { prefersReducedMotion } from '../reduced-motion';
import { everyFrame } from '../transport/every-frame';

/** How an attempt ended is on show for as long at any speed. */
const LINGER_SPEED = 0.6;

/** `lengths` has the frames of each stop. Another list starts from the first. */
export function useShow(lengths: readonly number[], firstSpeed: number) {
  const [playhead] = useState(() => new Playhead());
  const [speed, setSpeed] = useState(firstSpeed);
  const [paused, setPaused] = useState(prefersReducedMotion);
  /** A new object each time, so that a stop can be played again. */
  const [cue, setCue] = useState({ lengths, stop: 0 });
  if (cue.lengths !== lengths) {
    setCue({ lengths, stop: 0 });
    setPaused(prefersReducedMotion());
  }
  const stop = cue.lengths === lengths ? cue.stop : 0;
  const isLast = stop === lengths.length - 1;

  useLayoutEffect(() => playhead.load(cue.lengths[cue.stop] ?? 0), [playhead, cue]);

  const tick = useEffectEvent((milliseconds: number): void => {
    if (!paused && lengths.length > 0) {
      playhead.elapse(milliseconds, playhead.time < playhead.length ? speed : LINGER_SPEED);
      if (playhead.ended && isLast) setPaused(true);
      else if (playhead.ended) setCue({ lengths, stop: stop + 1 });
    }
    playhead.draw();
  });
  useEffect(() => everyFrame(tick), []);

  return {
    playhead,
    stop,
    speed,
    paused,
    setSpeed,
    toggle(): void {
      if (paused && isLast && playhead.ended) setCue({ lengths, stop: 0 });
      setPaused(!paused);
    },
    goTo(to: number): void {
      setCue({ lengths, stop: to });
      if (!prefersReducedMotion()) setPaused(false);
    },
    seek(frame: number): void {
      setPaused(true);
      playhead.seek(frame);
    },
  };
}
