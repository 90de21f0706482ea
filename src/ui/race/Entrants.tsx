import { useState } from 'react';
import { useStore } from 'zustand';
import { counted } from '../../core/words';
import { IconButton } from '../controls/IconButton';
import { showElement } from '../layout/scroll';
import { NameField } from '../runs/NameField';
import { type Entry, isUnverified, type LineUp } from './line-up';

export function Entrants({ lineUp }: { readonly lineUp: LineUp }) {
  const entries = useStore(lineUp.store, (state) => state.entries);
  const working = entries.filter(({ work }) => work).length;
  const ready = entries.filter(({ answer, work }) => answer && !work).length;
  const [isClearing, setClearing] = useState(false);
  const added = useStore(lineUp.store, (state) => state.added);
  const [addedBefore] = useState(added);
  const clear = (): void => {
    if (isClearing) lineUp.remove(entries);
    setClearing(!isClearing);
  };
  return (
    <section className="race-entrants" aria-label="Entrants">
      <header>
        <h3 aria-live="polite">
          {ready} ready{working > 0 && `, ${working} on the way`}
          {ready + working < entries.length && `, ${entries.length - ready - working} cannot race`}
        </h3>
        {entries.length > 1 && (
          <button type="button" className="button" onClick={clear} onBlur={() => setClearing(false)}>
            {isClearing ? `Really remove all ${entries.length}?` : 'Remove all'}
          </button>
        )}
        {working > 0 ? (
          <button type="button" className="button" onClick={lineUp.cancel}>
            Cancel
          </button>
        ) : (
          entries.some(isUnverified) && (
            <button
              type="button"
              className="button"
              title="Recompute each run from its recipe, so that an edited file is found out"
              onClick={lineUp.verify}
            >
              Verify
            </button>
          )
        )}
      </header>
      {entries.length === 0 && (
        <p>Nobody yet. Each entrant keeps its own body, senses and brain. All else is the same for all.</p>
      )}
      <ul>
        {entries.map((entry) => (
          <li
            key={entry.id}
            aria-label={entry.name}
            ref={entry.id === added && added !== addedBefore ? showElement : null}
          >
            <i className="race-dot" style={entry.error ? undefined : { background: entry.colour }} />
            <NameField label="Name" name={entry.name} onRename={(name) => lineUp.rename(entry.id, name)} />
            <State entry={entry} />
            <IconButton icon="bin" label={`Remove ${entry.name}`} look="quiet" onClick={() => lineUp.remove([entry])} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function State({ entry: { name, work, answer, error } }: { readonly entry: Entry }) {
  if (work) return <progress aria-label={`Recomputing ${name}`} value={work.share} />;
  if (!answer || answer.fault) return <p className="input-error">{error ?? `Not verified. ${answer?.fault}`}</p>;
  return (
    <span>
      {answer.entrant.generations === 1 ? (
        <b title="It is from generation 0. Share gives a link to where a run has got.">Untrained</b>
      ) : (
        counted(answer.entrant.evaluations, 'evaluation')
      )}
      {answer.fault === null && ', verified'}
    </span>
  );
}
