import { useStore } from 'zustand';
import { counted } from '../../core/words';
import { IconButton } from '../controls/IconButton';
import { NameField } from '../runs/NameField';
import { type Entry, isUnverified, type LineUp, MAX_ENTRANTS } from './line-up';

export function Entrants({ lineUp }: { readonly lineUp: LineUp }) {
  const entries = useStore(lineUp.store, (state) => state.entries);
  const working = entries.filter(({ work }) => work).length;
  const ready = entries.filter(({ answer, work }) => answer && !work).length;
  return (
    <section className="race-entrants" aria-label="Entrants">
      <header>
        <h3 aria-live="polite">
          {ready} of at most {MAX_ENTRANTS} ready{working > 0 && `, ${working} on the way`}
        </h3>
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
          <li key={entry.id} aria-label={entry.name}>
            <i className="race-dot" style={entry.error ? undefined : { background: entry.colour }} />
            <NameField label="Name" name={entry.name} onRename={(name) => lineUp.rename(entry.id, name)} />
            <State entry={entry} />
            <IconButton icon="bin" label={`Remove ${entry.name}`} look="quiet" onClick={() => lineUp.remove(entry)} />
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
      {counted(answer.entrant.evaluations, 'evaluation')}
      {answer.fault === null && ', verified'}
    </span>
  );
}
