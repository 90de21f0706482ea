import { useEffect, useState } from 'react';
import type { TaskDefinition } from '../../core/library/definitions';
import type { DefinedTypes } from '../../core/library/task';
import { optimizerOf } from '../../core/optimizers/optimizers';
import type { Training } from '../../store/training';
import { Notice } from '../controls/Notice';

const PATIENCE_SECONDS = 8;

interface StallNoticeProps {
  readonly training: Training<DefinedTypes>;
  readonly definition: TaskDefinition;
}

/** A function that never returns holds up only its worker, and cannot be told from a slow one. So this warns, and stops nothing. */
export function StallNotice({ training, definition }: StallNoticeProps) {
  const [isStalled, setStalled] = useState(false);
  useEffect(() => {
    let last: unknown;
    let seconds = 0;
    const timer = setInterval(() => {
      const { phase } = training.store.getState();
      seconds = phase === last && training.isBusy() ? seconds + 1 : 0;
      last = phase;
      setStalled(seconds >= PATIENCE_SECONDS);
    }, 1000);
    return () => clearInterval(timer);
  }, [training]);
  if (!isStalled) return null;

  const { generations, recipe, settings } = training.store.getState();
  const optimizer = optimizerOf(settings);
  const suspects = [
    `step() of ${definition.name}`,
    `then in its reset()${definition.behaviour ? ', behaviour()' : ''} and observe()`,
    ...(optimizer.version === undefined ? [] : [`then in ask() and tell() of ${optimizer.name}`]),
  ];
  const kept = generations > 0 ? ` The run is kept up to generation ${generations - 1}.` : '';
  return (
    <Notice
      title={`Generation ${generations} of seed ${recipe.seed} has made no progress for ${PATIENCE_SECONDS} seconds`}
      message={`Unless the task is that slow, look for a loop that never ends in ${suspects.join(', ')}.${kept}`}
    >
      <button type="button" className="button primary" onClick={() => location.reload()}>
        Reload the module
      </button>
    </Notice>
  );
}
