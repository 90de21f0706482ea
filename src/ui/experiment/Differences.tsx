import type { Comparison } from '../../core/experiment/compare';
import { formatGap, sentenceOf } from '../../core/experiment/sentence';
import { lineOf } from './looks';
import { placeOn } from './scale';

/** Each variant against the first or the leader: the sentence, and its interval drawn about 0. `unit` is the score's. */
export function Differences({ comparison, unit }: { readonly comparison: Comparison; readonly unit: string }) {
  const { differences, standings } = comparison;
  const reach = Math.max(0, ...differences.flatMap(({ interval }) => interval?.map(Math.abs) ?? []));
  const left = placeOn([-reach, reach]);
  return (
    <ul className="differences" aria-label="Differences">
      {differences.map((difference) => {
        const place = standings.findIndex(({ name }) => name === difference.name);
        const { name, mean, interval, finding } = difference;
        return (
          <li key={name}>
            <p>{sentenceOf(comparison, difference, unit)}</p>
            {interval && finding !== 'tie' && (
              <div className="difference-scale" aria-hidden="true">
                <span className="experiment-track">
                  <span
                    className="difference-interval"
                    style={{
                      left: left(interval[0]),
                      right: `calc(100% - ${left(interval[1])})`,
                      background: lineOf(name, place).colour,
                    }}
                  />
                  <i className="standing-median" style={{ left: '50%' }} />
                  <i className="difference-mean" style={{ left: left(mean) }} />
                </span>
                <span>{formatGap(-reach)}</span>
                <span>No difference</span>
                <span>{formatGap(reach)}</span>
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
