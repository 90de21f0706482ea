import { formatScore } from './words';

interface ScoreBarProps {
  readonly score: number;
  /** The score that fills the bar. */
  readonly full: number;
  readonly colour: string;
}

export function ScoreBar({ score, full, colour }: ScoreBarProps) {
  return (
    <>
      <span className="why-bar">
        <i style={{ width: `${full > 0 ? (100 * Math.max(score, 0)) / full : 0}%`, background: colour }} />
      </span>
      <span className="why-score">{formatScore(score)}</span>
    </>
  );
}
