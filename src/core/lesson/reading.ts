/** What a lesson's runs come to, in figures and in words. The words claim no more than the runs show. */
import { type Difference, differenceOf, riskOfEach } from '../experiment/compare';
import { type Spread, spreadOf } from '../experiment/spread';
import { decimal, listed } from '../words';
import type { Gauge, Lesson } from './lesson';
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
    const values = traces.map((runs) => runs.map((run) => Number(endOf(run, place).toFixed(gauge.digits))));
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

export function formatReading({ digits, unit }: Gauge, value: number): string {
  return decimal(value, digits) + unit;
}

export function describeWatched({ gauge, seeds, values }: Reading): string {
  const [before, after] = values.map(([value]) => formatReading(gauge, value));
  const ends = before === after ? `${before} both times` : `${before} before the change, and at ${after} after it`;
  return `On seed ${seeds[0]}, which you watched, it ended at ${ends}.`;
}

export function describeSeeds({ seeds, values, difference: { ahead, behind, finding } }: Reading): string {
  const count = seeds.length;
  if (finding === 'incomparable') return 'The two are not on one scale, so neither is the better for being higher.';
  if (finding === 'tie') return `The change made no difference to it on any of ${count} seeds.`;
  const counts = { higher: ahead, lower: behind, 'the same': count - ahead - behind };
  const parts = Object.entries(counts)
    .filter(([, times]) => times > 0)
    .sort((a, b) => b[1] - a[1]);
  if (parts.length === 1)
    return `It ended ${parts[0][0]} after the change on all ${count} seeds, which is unlikely to be luck.`;
  const tally = `Of ${count} seeds, it ended ${listed(parts.map(([way, times]) => `${way} on ${times}`))}.`;
  if (finding !== 'higher' && finding !== 'lower') return `${tally} A difference of this size could be luck.`;
  const gap = values[1][0] - values[0][0];
  const isTypical = finding === 'higher' ? gap > 0 : gap < 0;
  const exception = isTypical ? '' : ' The seed that you watched is an exception: one run proves little.';
  return `${tally} So the change makes it ${finding}, but only on average. That is unlikely to be luck.${exception}`;
}
