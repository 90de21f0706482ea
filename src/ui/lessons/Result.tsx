import { useMemo } from 'react';
import { judge } from '../../core/experiment/guide';
import type { Variant } from '../../core/experiment/plan';
import type { Direction, Lesson } from '../../core/lesson/lesson';
import {
  bearsOut,
  describeSeeds,
  describeWatched,
  formatReading,
  type Reading,
  readingsOf,
} from '../../core/lesson/reading';
import type { Trace } from '../../core/lesson/trace';
import { LineSample } from '../chart/LineSample';
import { lineOf } from '../experiment/looks';
import { SeedDots } from '../experiment/SeedDots';
import { placeOn } from '../experiment/scale';
import { SeedsChart } from './GaugeCharts';
import type { LessonLab } from './lesson-lab';
import { valueWords } from './setting-words';

interface ResultProps {
  readonly lesson: Lesson;
  readonly lab: LessonLab;
  readonly guess: Direction;
  readonly variants: readonly Variant[];
  readonly traces: readonly (readonly Trace[])[];
}

export function Result({ lesson, lab, guess, variants, traces }: ResultProps) {
  const readings = useMemo(() => readingsOf(lesson, traces), [lesson, traces]);
  const { finding } = readings[0].difference;
  const { answer, remark } = judge(lesson, guess, finding);
  const { key, value } = lesson.change;
  const setting = lab.rules.table.rows[key];
  const isAsked = variants[1].settings[key] === value;
  const [asked, tried] = [value, variants[1].settings[key]].map((each) => `“${valueWords(setting, each)}”`);
  const isRight = isAsked && guess === finding;

  return (
    <>
      <div className={isRight ? 'lesson-verdict right' : 'lesson-verdict'} role="status">
        <strong>
          {isRight && '✓ '}
          {answer}
        </strong>
        <p>
          {isAsked
            ? remark
            : `That is with ${setting.label} at ${tried}. Your guess was about ${asked}, so these runs do not test it.`}
        </p>
      </div>
      <div className="lesson-pair">
        {readings.map((reading, place) => (
          <div key={reading.gauge.figure} className="lesson-gauge lesson-reading">
            <h3>{reading.gauge.label}</h3>
            <p>
              {describeWatched(reading)} {describeSeeds(reading)}
            </p>
            <Ends reading={reading} variants={variants} />
            <SeedsChart gauge={reading.gauge} stepName={lab.step} {...{ place, variants, traces }} />
          </div>
        ))}
      </div>
      <p className="lesson-note">
        A seed fixes all the luck in a run. Each dot is the end of one seed's run. Each line is the median of{' '}
        {lesson.seeds} runs, in a band that holds the middle half of them.
      </p>
      <div className="lesson-prose">
        <h3>Why</h3>
        {!isAsked && (
          <p className="lesson-note">
            This is about a change to {asked}. It need not hold for {tried}.
          </p>
        )}
        {isAsked && !bearsOut(readings) && (
          <p className="lesson-note">
            These seeds do not clearly show all of what follows. It is what happens on most.
          </p>
        )}
        {lesson.why.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <p>
          <b>Go further.</b> {lesson.further}
        </p>
      </div>
    </>
  );
}

function Ends({ reading, variants }: { readonly reading: Reading; readonly variants: readonly Variant[] }) {
  const { gauge, seeds, values, spreads } = reading;
  const left = placeOn(values.flat());
  return (
    <ul className="lesson-ends">
      {variants.map(({ name }, place) => {
        const line = lineOf(name, place);
        const { least, median, most } = spreads[place];
        const [from, middle, to] = [least, median, most].map((each) => formatReading(gauge, each));
        return (
          <li key={name}>
            <span>
              <LineSample series={line} /> <b>{name}</b>:{' '}
              {from === to ? `always ${to}` : `median ${middle}, from ${from} to ${to}`}
            </span>
            <SeedDots {...{ seeds, median, left }} values={values[place]} unit={gauge.unit} colour={line.colour} />
          </li>
        );
      })}
    </ul>
  );
}
