import { memo, useEffect, useMemo, useState } from 'react';
import { Chart } from '../../../ui/chart/Chart';
import type { ChartData, ChartSpec } from '../../../ui/chart/chart-data';
import { Card } from '../../../ui/controls/Card';
import { Figures } from '../../../ui/readouts/Figures';
import { LEARNER_COLOURS } from '../colours';
import { LEARNER_NAMES, type LearnerName } from '../model/learners';
import { firstFinish, type Lesson, MAX_ATTEMPTS, NO_LESSON, nextAttempt, recentFinishes } from '../model/lesson';
import type { AriaLevel } from '../model/level';
import { inSlices } from '../slices';

interface ContestPanelProps {
  readonly seed: number;
  readonly level: AriaLevel;
  /** The one on the stage, from 1. */
  readonly attempt: number;
  /** During a replay, the first attempt that she has not made. */
  readonly present: number | null;
  onPick(attempt: number): void;
}

const ENTRANTS: readonly LearnerName[] = ['aria', 'q', 'random'];
const SPANS = [50, 200, 500, MAX_ATTEMPTS];
/** A point is the share of finishes among so many attempts. */
const WINDOW = 10;
/** Flat out, a level is left sooner than this. */
const SETTLE_MS = 120;
const ALWAYS = { y: 100, label: 'Always', colour: '--edge' };
const UNBEGUN = ENTRANTS.map(() => NO_LESSON);

const SPEC: ChartSpec = {
  title: `The percentage of each learner's last ${WINDOW} attempts that finished`,
  xLabel: 'Attempt',
  yLabel: `Finished (% of last ${WINDOW})`,
  digits: 0,
  series: ENTRANTS.map((learner, index) => ({
    label: LEARNER_NAMES[learner],
    colour: LEARNER_COLOURS[learner],
    width: index === 0 ? 3 : 1.5,
    dashed: learner === 'random',
  })),
};

/** The three learners at the open level with the run's seed, each worked out ahead of the stage. */
export const ContestPanel = memo(({ seed, level, attempt, present, onPick }: ContestPanelProps) => {
  const [span, setSpan] = useState(200);
  const lessons = useContest(seed, level, span);
  const made = lessons[0].outcomes.length;
  const lines = useMemo(() => linesOf(lessons), [lessons]);
  const data = useMemo(() => ({ ...lines, picked: attempt <= made ? attempt : undefined }), [lines, attempt, made]);
  const spans = (
    <label>
      Attempts{' '}
      <select className="input" value={span} onChange={(event) => setSpan(Number(event.target.value))}>
        {SPANS.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );
  return (
    <Card title="Three learners, one level" aside={spans} className="aria-contest">
      <Figures
        figures={ENTRANTS.map((learner, index) => {
          const first = firstFinish(lessons[index]);
          return { label: LEARNER_NAMES[learner], value: made === 0 ? null : String(first ?? `over ${made}`) };
        })}
      />
      <p className="aria-note">Attempts to the first finish. Pick one on the chart to replay it, or to skip ahead.</p>
      <Chart spec={SPEC} data={data} onPick={onPick} />
      {present !== null && (
        <button type="button" className="button" onClick={() => onPick(present)}>
          Leave the replay
        </button>
      )}
    </Card>
  );
});

function useContest(seed: number, level: AriaLevel, span: number): readonly Lesson[] {
  const [shown, setShown] = useState({ seed, level, lessons: UNBEGUN });
  useEffect(() => {
    let lessons = UNBEGUN;
    const step = (): boolean => {
      lessons = ENTRANTS.map((learner, index) => nextAttempt({ seed, level, learner }, lessons[index]).lesson);
      return lessons[0].outcomes.length < span;
    };
    return inSlices(step, () => setShown({ seed, level, lessons }), SETTLE_MS);
  }, [seed, level, span]);
  return shown.seed === seed && shown.level === level ? shown.lessons : UNBEGUN;
}

function linesOf(lessons: readonly Lesson[]): ChartData {
  const x = lessons[0].outcomes.map((_, index) => index + 1);
  return {
    x,
    level: ALWAYS,
    series: lessons.map((lesson) => recentFinishes(lesson, WINDOW)),
  };
}
