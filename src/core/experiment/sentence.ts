/** A comparison in plain words. They claim no more than the test shows. */
import { plural, withUnit } from '../words';
import type { Comparison, Difference } from './compare';

/** Three significant digits, or four from 100, or all before the point. Commas stand between thousands. */
export function formatFigure(value: number): string {
  const rounded =
    Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(Math.abs(value) >= 100 ? 4 : 3));
  return (rounded + 0).toLocaleString('en-US', { maximumFractionDigits: 20 }).replace('-', '−');
}

/** With its sign. */
export function formatGap(value: number): string {
  return `${value > 0 ? '+' : value < 0 ? '−' : ''}${formatFigure(Math.abs(value))}`;
}

/** `scoreUnit` is the metric's. */
export function sentenceOf(
  comparison: Comparison,
  difference: Difference,
  scoreUnit: string,
  cases = 'levels',
): string {
  const { measure, seeds, confidence, seedsNeeded } = comparison;
  const { mean, interval, ahead, behind, finding } = difference;
  const [name, against] = [difference.name, difference.against].map((each) => `“${each}”`);
  if (finding === 'incomparable') {
    return measure !== 'unseen'
      ? `${name} and ${against} earn their scores on different things, so the scores do not compare.`
      : `${name} and ${against} were not tested on unseen ${cases} at equal cost, so they do not compare.`;
  }
  if (finding === 'tie') {
    return `${name} and ${against} came out the same on all ${plural(seeds.length, 'seed')}. This experiment shows no difference.`;
  }
  const size = withUnit(formatFigure(Math.abs(mean)), measure === 'unseen' ? ' percentage points' : ` ${scoreUnit}`);
  const gap = `${size} ${mean < 0 ? 'less' : 'more'}`;
  const scored = comparison.byProgress ? `made ${gap} progress` : `scored ${gap}`;
  const did = {
    best: scored,
    average: `${scored} along the way`,
    unseen: `finished ${gap} of the unseen ${cases}`,
  }[measure];
  const lead = mean < 0 ? `behind on ${behind}` : `ahead on ${ahead}`;
  const seen = `On average ${name} ${did} than ${against}, and was ${lead} of ${plural(seeds.length, 'seed')}.`;
  if (!interval) return `${seen} That could be luck: it takes at least ${plural(seedsNeeded, 'seed')} to tell.`;
  const range = `the ${formatFigure(Math.floor(1e4 * confidence + 1e-6) / 100)}% interval, ${interval.map(formatGap).join(' to ')},`;
  const isNarrow = Math.min(...interval.map(Math.abs)) < Math.abs(mean) / 10;
  return finding === 'unsure'
    ? `${seen} That could be luck: ${range} includes 0. It does not show that the two are alike.`
    : `${seen} That is unlikely to be luck: ${range} leaves out 0${isNarrow ? ', but only just' : ''}.`;
}
