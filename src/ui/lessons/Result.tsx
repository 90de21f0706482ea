import { useMemo } from 'react';
import type { Variant } from '../../core/experiment/plan';
import type { Direction, Lesson } from '../../core/lesson/lesson';
import {
  bearsOut,
  describeSeeds,
  describeSpread,
  describeWatched,
  type Reading,
  readingsOf,
  verdictOf,
} from '../../core/lesson/reading';
import type { Trace } from '../../core/lesson/trace';
import { nameValue } from '../../core/settings';
import { plural } from '../../core/words';
import { LineSample } from '../chart/LineSample';
import { lineOf } from '../experiment/looks';
import { SeedDots } from '../experiment/SeedDots';
import { placeOn } from '../experiment/scale';
import { SeedsChart } from './GaugeCharts';
import type { LessonLab } from './lesson-lab';

interface ResultProps {
  readonly lesson: Lesson;
  readonly lab: LessonLab;
  readonly prediction: Direction;
  readonly variants: readonly Variant[];
  readonly traces: readonly (readonly Trace[])[];
}

export function Result({ lesson, lab, prediction, variants, traces }: ResultProps) {
  const readings = useMemo(() => readingsOf(lesson, traces), [lesson, traces]);
  const { answer, remark, ...verdict } = verdictOf(lesson, prediction, readings);
  const { key, value } = lesson.change;
  const setting = lab.rules.table.rows[key];
  const isAsked = variants[1].settings[key] === value;
  const [asked, tried] = [value, variants[1].settings[key]].map((each) => nameValue(setting, each));
  const isRight = isAsked && verdict.isRight;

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
            : `That is with ${setting.label} at ${tried}. Your prediction was about ${asked}, so these runs do not test it.`}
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
        A seed fixes all the luck in a run. Each dot is the end of one seed’s run. Each line is the median of{' '}
        {plural(lesson.seeds, 'run')}, in a band that holds the middle half of them.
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
            These seeds do not clearly show all of what follows. It is what happens on average over many.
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
        const { median } = spreads[place];
        return (
          <li key={name}>
            <span>
              <LineSample series={line} /> <b>{name}</b>: {describeSpread(gauge, spreads[place])}
            </span>
            <SeedDots {...{ seeds, median, left }} values={values[place]} unit={gauge.unit} colour={line.colour} />
          </li>
        );
      })}
    </ul>
  );
}
