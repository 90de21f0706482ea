import type { RunResult } from '../../core/experiment/result';
import { formatScore } from '../readouts/score';

interface SeedScoresProps {
  readonly seeds: readonly number[];
  /** Of one variant. A seed with none keeps its row. */
  readonly results: readonly RunResult[];
  readonly unit: string;
}

export function SeedScores({ seeds, results, unit }: SeedScoresProps) {
  return (
    <ol className="seed-scores" aria-label="Best score of each seed">
      {seeds.map((seed) => {
        const result = results.find((each) => each.seed === seed);
        return (
          <li key={seed}>
            Seed {seed} <b>{result ? formatScore(result.best, unit) : '–'}</b>
          </li>
        );
      })}
    </ol>
  );
}
