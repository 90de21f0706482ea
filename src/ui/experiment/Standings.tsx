import type { Comparison } from '../../core/experiment/compare';
import { formatFigure } from '../../core/experiment/sentence';
import { percent, withUnit } from '../../core/words';
import { LineSample } from '../chart/LineSample';
import { lineOf } from './looks';
import { SeedDots } from './SeedDots';
import { placeOn } from './scale';

interface StandingsProps {
  readonly comparison: Comparison;
  /** The measure's. */
  readonly unit: string;
  /** Each variant's rule of success. See `Metric`. */
  readonly rules: readonly string[];
}

/** For each variant: every run as a dot, their median, and how many succeeded. */
export function Standings({ comparison: { standings, seeds, measure }, unit, rules }: StandingsProps) {
  const left = placeOn([...standings.flatMap(({ values }) => values), measure === 'unseen' ? 100 : 0]);
  return (
    <ul className="experiment-standings" aria-label="Variants">
      {standings.map(({ name, values, spread, successes, successInterval }, place) => {
        const line = lineOf(name, place);
        const [least, median, most] = [spread.least, spread.median, spread.most].map(formatFigure);
        return (
          <li key={name}>
            <b>
              <LineSample series={line} /> {name}
            </b>
            <SeedDots {...{ seeds, values, unit, left }} median={spread.median} colour={line.colour} />
            <span>
              Median <b>{withUnit(median, unit)}</b>
              {{ best: '', average: ' along the way', unseen: ' of unseen levels' }[measure]}, from {least} to {most}.
            </span>
            <span>
              <b>
                {successes} of {seeds.length}
              </b>{' '}
              succeeded{measure === 'unseen' && ' in training'}: {percent(successes / seeds.length)}, likely{' '}
              {successInterval.map((share) => percent(share)).join(' to ')}.
            </span>
            {rules.some((rule) => rule !== rules[0]) && <span>Here a run succeeds when {rules[place]}.</span>}
          </li>
        );
      })}
    </ul>
  );
}
