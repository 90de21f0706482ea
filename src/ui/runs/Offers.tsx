import type { Entry } from '../../core/format/entry';
import { IconButton } from '../controls/IconButton';
import { useIsChosen } from '../shell/view';
import { usePortraits } from './listing';
import { RunButton } from './RunButton';
import './Offers.css';

interface OffersProps {
  readonly offers: readonly Entry[];
  onOpen(entry: Entry): void;
  onDismiss(): void;
}

/** Saved runs that a person may have meant, where a link or a choice has opened another. That one goes on meanwhile. */
export default function Offers({ offers, onOpen, onDismiss }: OffersProps) {
  const runs = usePortraits(offers);
  // A teacher's screen has room for the newest alone.
  const isChosen = useIsChosen();
  if (!runs) return null;
  return (
    <section className="offers" aria-label="Saved runs to go on with">
      <h2>Go on with your saved run?</h2>
      <ul>
        {(isChosen ? runs.slice(0, 1) : runs).map((run) => (
          <li key={run.id}>
            <RunButton run={run} verb="Go on with" onClick={() => onOpen(run)} />
          </li>
        ))}
      </ul>
      <IconButton icon="close" look="quiet" label="Stay with this run" onClick={onDismiss} />
    </section>
  );
}
