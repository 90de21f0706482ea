import type { RunResult } from '../../core/experiment/result';
import { median } from '../../core/statistics';
import { COLOURS } from '../../render/palette';
import { formatScore } from '../inquiry/timeline';

interface SeedDotsProps {
  readonly seeds: readonly number[];
  /** Of one variant. A seed with none keeps its row. */
  readonly results: readonly RunResult[];
  readonly unit: string;
}

/** Each seed's best score as a dot, on one scale that includes 0, with a line at the median. */
export function SeedDots({ seeds, results, unit }: SeedDotsProps) {
  const scores = results.map(({ best }) => best);
  const low = Math.min(0, ...scores);
  const span = Math.max(0, ...scores) - low || 1;
  const left = (score: number): string => `${(100 * (score - low)) / span}%`;
  return (
    <ol className="seed-dots" aria-label="Best score of each seed">
      {seeds.map((seed) => {
        const result = results.find((each) => each.seed === seed);
        return (
          <li key={seed}>
            <span>Seed {seed}</span>
            <span className="seed-track">
              {result && <i className="seed-median" style={{ left: left(median(scores)) }} />}
              {result && <i className="seed-dot" style={{ left: left(result.best), background: COLOURS.champion }} />}
            </span>
            <b>{result ? formatScore(result.best, unit) : '–'}</b>
          </li>
        );
      })}
    </ol>
  );
}
