import { useEffect, useMemo, useRef, useState } from 'react';
import { type Direction, specsFor, variantsOf } from '../../core/lesson/lesson';
import type { Trace } from '../../core/lesson/trace';
import { nameValue, type SettingValue } from '../../core/settings';
import { plural } from '../../core/words';
import { formatLink, randomSeed } from '../../persistence/link';
import { AnswerProgress } from '../analysis/AnswerProgress';
import { Card } from '../controls/Card';
import { prefersReducedMotion } from '../reduced-motion';
import { SeedField } from '../transport/SeedField';
import { Change } from './Change';
import { markDone } from './done';
import { Emblem } from './Emblem';
import { Predict } from './Predict';
import { Result } from './Result';
import { useRuns } from './runs';
import { type Entry, lessonLink } from './syllabus';
import { Watch } from './Watch';
import './LessonPage.css';

interface LessonPageProps {
  readonly syllabus: readonly Entry[];
  readonly place: number;
  readonly firstSeed: number;
}

/** Predict, change one thing, watch, and read what happened. */
export function LessonPage({ syllabus, place, firstSeed }: LessonPageProps) {
  const entry = syllabus[place];
  const { lesson, lab, name } = entry;
  const { table } = lab.rules;
  const next = syllabus.at(place + 1);
  const [prediction, setPrediction] = useState<Direction | null>(null);
  const [seed, setSeed] = useState(firstSeed);
  /** A new object each time that the person asks for the runs. */
  const [tried, setTried] = useState<{ readonly value: SettingValue } | null>(null);
  const [isRead, setRead] = useState(false);
  const title = useRef<HTMLHeadingElement>(null);
  const changing = useRef<HTMLDivElement>(null);
  const watching = useRef<HTMLDivElement>(null);
  const reading = useRef<HTMLDivElement>(null);

  const variants = useMemo(
    () => variantsOf(table, lesson, tried?.value ?? lesson.change.value),
    [table, lesson, tried],
  );
  const specs = useMemo(() => {
    const all = specsFor(lesson, variants, seed);
    return tried ? all : [all[0].slice(0, 1)];
  }, [lesson, variants, seed, tried]);
  const { traces, progress, failure } = useRuns(lab.workerUrl, specs);
  const isWhole = tried !== null && traces.every((list) => list.every(Boolean));
  const showsResult = isWhole && isRead;

  useEffect(() => title.current?.focus({ preventScroll: true }), [title]);
  useEffect(() => {
    if (showsResult) markDone(name);
  }, [showsResult, name]);

  const reseed = (to: number): void => {
    setSeed(to);
    history.replaceState(null, '', `${lessonLink(entry)}?seed=${to}`);
  };
  const recipe = { seed, settings: variants[1].settings, changes: [] };
  const last = lesson.stops[lesson.stops.length - 1];
  const { key } = lesson.change;
  const captions = variants
    .slice(0, 2)
    .map(({ settings }) => `${table.rows[key].label}: ${nameValue(table.rows[key], settings[key])}`);

  return (
    <article className="lesson">
      <div className="lesson-head">
        <Emblem lesson={lesson} place={place} />
        <div>
          <p className="lesson-tags">
            <a href="#/lessons">All lessons</a> · Lesson {place + 1} of {syllabus.length}
          </p>
          <h2 ref={title} tabIndex={-1}>
            {lesson.title}
          </h2>
        </div>
      </div>
      <div className="lesson-prose lesson-intro">
        {lesson.intro.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      <div ref={changing} className="lesson-pair lesson-step" tabIndex={-1}>
        <Predict lesson={lesson} prediction={prediction} isFixed={tried !== null} onPredict={setPrediction} />
        <Change
          lesson={lesson}
          table={table}
          hasPrediction={prediction !== null}
          onRun={(value) => {
            setTried({ value });
            bringUp(watching.current);
          }}
        />
      </div>
      <div ref={watching} className="lesson-step" tabIndex={-1}>
        <Card title="3. Watch" aside={<SeedField seed={seed} onChange={reseed} />}>
          <p>{tried ? lesson.watch : 'This is the run before your change. The changed one will play beside it.'}</p>
          <Watch
            lesson={lesson}
            lab={lab}
            before={traces[0][0]}
            after={tried ? traces[1][0] : null}
            captions={captions}
            isComplete={showsResult}
            hasFailed={failure !== null}
          />
        </Card>
      </div>
      <div ref={reading} className="lesson-step" tabIndex={-1}>
        <Card title="4. What happened">
          <AnswerProgress
            answer={{ busy: tried !== null && !isWhole, progress, failure, cancel: () => setTried(null) }}
            doing={`Making the same runs on ${plural(lesson.seeds, 'seed')}`}
          />
          {!tried && <p className="lesson-note">The answer is measured once you have run your change.</p>}
          {isWhole && !isRead && (
            <button
              type="button"
              className="button primary"
              onClick={() => {
                setRead(true);
                requestAnimationFrame(() => bringUp(reading.current));
              }}
            >
              Read what happened
            </button>
          )}
          {showsResult && prediction && (
            <>
              <Result {...{ lesson, lab, prediction, variants }} traces={traces as Trace[][]} />
              <div className="lesson-row">
                <a className="button primary" href={next ? lessonLink(next) : '#/lessons'}>
                  {next ? `Next: ${next.lesson.title}` : 'Back to all lessons'}
                </a>
                <a className="button" href={lab.link?.(recipe, last) ?? formatLink(lab.rules, recipe, last)}>
                  Open this run in the lab
                </a>
                <button type="button" className="button" onClick={() => bringUp(changing.current)}>
                  Try another value
                </button>
                <button
                  type="button"
                  className="button"
                  onClick={() => {
                    reseed(randomSeed());
                    bringUp(watching.current);
                  }}
                >
                  Repeat on new seeds
                </button>
              </div>
            </>
          )}
        </Card>
      </div>
    </article>
  );
}

function bringUp(step: HTMLElement | null): void {
  step?.focus({ preventScroll: true });
  step?.scrollIntoView({ behavior: prefersReducedMotion() ? 'instant' : 'smooth' });
}
