import type { LabTypes } from '../../core/training/lab-types';
import type { Answer } from './answer';
import './analysis.css';

interface AnswerProgressProps {
  readonly answer: Pick<Answer<LabTypes, unknown>, 'busy' | 'progress' | 'failure' | 'cancel'>;
  /** The work in a few words, such as "Trying each part". */
  readonly doing: string;
}

/** The progress of a slow answer with the way to cancel it, or why it failed. A quick answer shows nothing. */
export function AnswerProgress({ answer: { busy, progress, failure, cancel }, doing }: AnswerProgressProps) {
  if (failure !== null) {
    return (
      <p className="input-error" role="alert">
        {failure}
      </p>
    );
  }
  if (!busy) return null;
  return (
    <div className="answer-progress">
      <span>{doing}</span>
      <progress aria-label={doing} value={progress ?? undefined} />
      <button type="button" className="button" onClick={cancel}>
        Stop
      </button>
    </div>
  );
}
