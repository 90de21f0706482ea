import { lazy, type ReactNode, Suspense, use } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import type { Route } from '../../persistence/link';
import type { Persistable } from '../../persistence/persistable';
import type { RunManager } from '../../persistence/run-manager';
import { useDrop } from '../controls/drop';
import { Notice } from '../controls/Notice';
import { ShellContext } from '../shell/shell-context';
import { useIsChosen } from '../shell/view';
import { downloadRun } from './downloads';
import { RunBar } from './RunBar';
import { useRunActions, useRunManager } from './run-actions';
import { RunContext } from './run-context';
import './runs.css';

const Offers = lazy(() => import('./Offers'));

interface ManagedRunProps {
  /** The same object for as long as the lab is mounted. It has no run until this component opens one. */
  readonly run: Persistable;
  readonly route: Route;
  /** Mounted once a run is open. */
  readonly children: ReactNode;
}

/** Gives a lab its links, autosave, run bar and dropped files. */
export function ManagedRun({ run, ...rest }: ManagedRunProps) {
  const manager = useRunManager(run);
  return manager && <ManagedContent manager={manager} {...rest} />;
}

function ManagedContent({ manager, route, children }: Omit<ManagedRunProps, 'run'> & { readonly manager: RunManager }) {
  const { slot } = use(ShellContext);
  const isOpen = useStore(manager.store, (state) => state.open !== null);
  const linkError = useStore(manager.store, (state) => state.linkError);
  const storageError = useStore(manager.store, (state) => state.storageError);
  const offers = useStore(manager.store, (state) => state.offers);
  // The run bar says so there, and leaves the screen to the teacher.
  const isChosen = useIsChosen();
  const actions = useRunActions(manager, route);
  const dropping = useDrop('page', actions.openFiles);
  const download = (): void => void actions.attempt('The run cannot be downloaded', () => downloadRun(manager));
  return (
    <RunContext value={{ manager, actions, download }}>
      {isOpen && slot && createPortal(<RunBar />, slot)}
      {linkError !== null && (
        <Notice title="This link cannot be opened" message={`${linkError} You can mend it in the address bar.`}>
          {isOpen && (
            <button type="button" className="button" onClick={manager.showAddress}>
              Keep the open run
            </button>
          )}
          <button type="button" className="button primary" onClick={manager.startAfresh}>
            Start with the defaults
          </button>
        </Notice>
      )}
      {actions.refusal && (
        <Notice {...actions.refusal}>
          <button type="button" className="button" onClick={actions.dismiss}>
            Dismiss
          </button>
        </Notice>
      )}
      {storageError !== null && !isChosen && (
        <Notice title="This run is not being saved" message={storageError}>
          <button type="button" className="button primary" onClick={download}>
            Download it instead
          </button>
        </Notice>
      )}
      <Suspense>
        {offers.length > 0 && (
          <Offers offers={offers} onOpen={actions.openEntry} onDismiss={() => manager.offer(null)} />
        )}
      </Suspense>
      {isOpen ? children : linkError === null && <p className="shell-loading">Opening the run…</p>}
      {dropping && (
        <div className="drop-veil">
          <p>Drop the file to open it</p>
        </div>
      )}
    </RunContext>
  );
}
