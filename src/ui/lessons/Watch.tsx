import { lazy, Suspense, useEffect, useMemo, useState } from 'react';
import type { Lesson } from '../../core/lesson/lesson';
import type { Trace } from '../../core/lesson/trace';
import { LineSample } from '../chart/LineSample';
import { IconButton } from '../controls/IconButton';
import { lineOf } from '../experiment/looks';
import { prefersReducedMotion } from '../reduced-motion';
import { Scrubber } from '../transport/Scrubber';
import { RunChart } from './GaugeCharts';
import type { LessonLab } from './lesson-lab';
import { useShow } from './show';

interface WatchProps {
  readonly lesson: Lesson;
  readonly lab: LessonLab;
  /** Each is undefined while it is being made. Null before the change. */
  readonly before: Trace | undefined;
  readonly after: Trace | undefined | null;
  /** The setting in each of the two. */
  readonly captions: readonly string[];
  /** Whether the charts show the whole run. Until then they keep pace with the stage. */
  readonly isComplete: boolean;
  readonly hasFailed: boolean;
}

const SIDES = ['Before', 'After'];
const SPEEDS = [1, 2, 4];
/** The time that a chart takes to draw one more step. */
const STEP_MS = 70;

/** The same seed before and after the change: two stages side by side, and a chart for each gauge. */
export function Watch({ lesson, lab, before, after, captions, isComplete, hasFailed }: WatchProps) {
  const Stage = useMemo(() => lazy(lab.stage), [lab]);
  const runs = useMemo(
    () => (!before || after === undefined ? [] : after ? [before, after] : [before]),
    [before, after],
  );
  const lengths = useMemo(
    () => runs[0]?.stops.map((_, stop) => Math.max(...runs.map(({ stops }) => stops[stop].frames))) ?? [],
    [runs],
  );
  const { playhead, stop, speed, paused, ...show } = useShow(lengths, lesson.speed);
  const { stops, unseenStops = 0, showsBrain = false } = lesson;
  const step = stops[Math.min(stop, stops.length - 1)];
  const reach = useReach(step, runs);
  const labels = [
    ...stops.map((each) => `${lab.step} ${each}`),
    ...Array.from({ length: unseenStops }, (_, index) => `Unseen level ${index + 1}`),
  ];

  return (
    <>
      <div className="lesson-row">
        <fieldset className="lesson-row lesson-stops" aria-label="What to replay">
          {labels.map((label, index) => (
            <button
              key={label}
              type="button"
              className="button"
              aria-pressed={index === stop}
              disabled={runs.length === 0}
              onClick={() => show.goTo(index)}
            >
              {label}
            </button>
          ))}
        </fieldset>
        <div className="lesson-transport">
          <IconButton icon={paused ? 'play' : 'pause'} label={paused ? 'Play' : 'Pause'} onClick={show.toggle} />
          <select
            className="input"
            aria-label="Speed"
            value={speed}
            onChange={({ target }) => show.setSpeed(Number(target.value))}
          >
            {SPEEDS.map((each) => (
              <option key={each} value={each}>
                {each}×
              </option>
            ))}
          </select>
          <Scrubber playhead={playhead} onSeek={show.seek} />
        </div>
      </div>
      <div className="lesson-pair">
        {SIDES.map((side, place) => {
          const isUnasked = place === 1 && after === null;
          const waiting = (
            <p className="lesson-picture">
              {isUnasked
                ? 'Make your change, and run it.'
                : hasFailed
                  ? 'The run could not be made. The reason is below.'
                  : 'Making the run…'}
            </p>
          );
          return (
            <figure key={side} className="lesson-stage">
              <figcaption>
                <LineSample series={lineOf(side, place)} /> <b>{side}</b> {!isUnasked && `· ${captions[place]}`}
              </figcaption>
              <Suspense fallback={waiting}>
                {runs[place] ? (
                  <Stage scene={runs[place].stops[stop].scene as never} {...{ playhead, speed, paused, showsBrain }} />
                ) : (
                  waiting
                )}
              </Suspense>
            </figure>
          );
        })}
      </div>
      <div className="lesson-pair">
        {lesson.gauges.map((gauge, place) => (
          <RunChart
            key={gauge.figure}
            {...{ gauge, place, runs, step }}
            stepName={lab.step}
            reach={isComplete ? Infinity : reach}
          />
        ))}
      </div>
    </>
  );
}

/** The furthest step that has been on the stage. It counts up to there, so that the lines are seen to grow. */
function useReach(step: number, runs: unknown): number {
  const [drawn, setDrawn] = useState({ runs, reach: 0 });
  const reach = drawn.runs === runs ? drawn.reach : 0;
  useEffect(() => {
    if (reach >= step) return;
    const timer = setTimeout(() => setDrawn({ runs, reach: prefersReducedMotion() ? step : reach + 1 }), STEP_MS);
    return () => clearTimeout(timer);
  }, [reach, step, runs]);
  return reach;
}
