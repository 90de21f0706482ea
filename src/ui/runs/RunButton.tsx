import { dayOf, timeOf } from './listing';
import type { Portrayed } from './portrait';
import { RunPicture } from './RunPicture';
import './RunButton.css';

interface RunButtonProps {
  readonly run: Portrayed;
  /** What a press does, for those who do not see where the button stands. */
  readonly verb: string;
  onClick(): void;
}

export function RunButton({ run, verb, onClick }: RunButtonProps) {
  const { name, facts, summary, savedAt } = run;
  const day = dayOf(savedAt);
  return (
    <button type="button" className="button run-button" title={facts.join(' · ')} onClick={onClick}>
      <RunPicture>{run.picture}</RunPicture>
      <span className="visually-hidden">{verb} </span>
      <span className="run-button-text">
        <b>{name}</b> <small>{[summary, day === 'Today' ? timeOf(savedAt) : day, ...facts.slice(1)].join(' · ')}</small>
      </span>
    </button>
  );
}
