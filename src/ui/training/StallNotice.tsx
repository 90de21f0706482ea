import { type ReactNode, useEffect, useState } from 'react';
import { optimizerOf } from '../../core/optimizers/optimizers';
import { settingsAt } from '../../core/recipe';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import { Notice } from '../controls/Notice';

const PATIENCE_SECONDS = 8;

/** A user's function that never returns holds up only its worker, and cannot be told from a slow one. So this warns, and stops nothing. */
export function StallNotice<L extends LabTypes>({ training }: { readonly training: Training<L> }): ReactNode {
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

  const { lab, module } = training.rules;
  const { generations, recipe } = training.store.getState();
  const optimizer = optimizerOf(settingsAt(recipe, generations));
  const suspects = [
    ...(module ? [`step() of ${lab}`, 'its other functions'] : []),
    ...(optimizer.version === undefined ? [] : [`init(), ask() and tell() of ${optimizer.name}`]),
  ];
  if (suspects.length === 0) return null;
  const kept = generations > 0 ? ` The run is kept up to generation ${generations - 1}.` : '';
  return (
    <Notice
      title={`Generation ${generations} of seed ${recipe.seed} has made no progress for ${PATIENCE_SECONDS} seconds`}
      message={`Unless your code is that slow, look for a loop that never ends in ${suspects.join(', then in ')}.${kept}`}
    >
      <button type="button" className="button primary" onClick={() => location.reload()}>
        Reload the module
      </button>
    </Notice>
  );
}
