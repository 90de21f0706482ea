/** What a lesson's runs come to, in figures and in words. The words claim no more than the runs show. */
import { type Difference, differenceOf, riskOfEach } from '../experiment/compare';
import { type Spread, spreadOf } from '../experiment/spread';
import { decimal, fixed, listed, plural, withUnit } from '../words';
import type { Direction, Gauge, Lesson } from './lesson';
import { endOf, type Trace } from './trace';

/** One gauge at the end of every run. */
export interface Reading {
  readonly gauge: Gauge;
  /** The first is the one that was watched. */
  readonly seeds: readonly number[];
  /** For each variant, its value on each seed, and their spread. */
  readonly values: readonly (readonly number[])[];
  readonly spreads: readonly Spread[];
  /** After the change against before it. */
  readonly difference: Difference;
}

/** `traces` has a list for each variant, as `specsFor` gives them. */
export function readingsOf({ gauges }: Lesson, traces: readonly (readonly Trace[])[]): Reading[] {
  return gauges.map((gauge, place) => {
    const values = traces.map((runs) => runs.map((run) => Number(fixed(endOf(run, place), gauge.digits))));
    const [before, after] = values.map((each) => ({ name: '', values: each }));
    return {
      gauge,
      seeds: traces[0].map(({ seed }) => seed),
      values,
      spreads: values.map(spreadOf),
      difference: differenceOf(after, before, gauge.claim !== null, riskOfEach(2)),
    };
  });
}

/** Whether the runs show all that the lesson claims, beyond luck. */
export function bearsOut(readings: readonly Reading[]): boolean {
  return readings.every(({ gauge: { claim }, difference }) => claim === null || difference.finding === claim);
}

function formatReading({ digits, unit }: Gauge, value: number): string {
  return withUnit(decimal(value, digits), unit);
}

export function describeSpread(gauge: Gauge, { least, median, most }: Spread): string {
  if (least === most) return `always ${formatReading(gauge, most)}`;
  return `median ${formatReading(gauge, median)}, from ${decimal(least, gauge.digits)} to ${decimal(most, gauge.digits)}`;
}

/** The measured answer to the lesson's question, and what it makes of the prediction. */
export function verdictOf({ answers }: Lesson, predicted: Direction, [{ difference }]: readonly Reading[]) {
  const { finding } = difference;
  const found = finding === 'tie' ? 'same' : finding === 'higher' || finding === 'lower' ? finding : null;
  const isRight = found === predicted;
  const said = `You predicted “${answers[predicted]}”`;
  if (found) {
    return {
      answer: answers[found],
      isRight,
      remark: isRight ? 'Your prediction was right.' : `${said}, and the runs went another way.`,
    };
  }
  const remark = predicted === 'same' ? 'fit that, but do not prove it' : 'neither prove that nor rule it out';
  return { answer: 'Too close to call', isRight, remark: `${said}. These runs ${remark}.` };
}

export function describeWatched({ gauge, seeds, values }: Reading): string {
  const [before, after] = values.map(([value]) => formatReading(gauge, value));
  const ends = before === after ? `${before} both times` : `${before} before the change, and at ${after} after it`;
  return `On seed ${seeds[0]}, which you watched, it ended at ${ends}.`;
}

export function describeSeeds({ seeds, values, difference: { ahead, behind, finding } }: Reading): string {
  const count = plural(seeds.length, 'seed');
  if (finding === 'incomparable') return 'These are scores by different rules, so the higher one is not the better.';
  if (finding === 'tie') return `The change made no difference to it on any of ${count}.`;
  const counts = { higher: ahead, lower: behind, 'the same': seeds.length - ahead - behind };
  const parts = Object.entries(counts)
    .filter(([, times]) => times > 0)
    .sort((a, b) => b[1] - a[1]);
  if (parts.length === 1)
    return `It ended ${parts[0][0]} after the change on all ${count}, which is unlikely to be luck.`;
  const tally = `Of ${count}, it ended ${listed(parts.map(([way, times]) => `${way} on ${times}`))}.`;
  if (finding !== 'higher' && finding !== 'lower') return `${tally} A difference of this size could be luck.`;
  const gap = values[1][0] - values[0][0];
  const isTypical = finding === 'higher' ? gap > 0 : gap < 0;
  const exception = isTypical ? '' : ' The seed that you watched is an exception: one run proves little.';
  return `${tally} That is unlikely to be luck, but it holds only on average, and not on every seed.${exception}`;
}
