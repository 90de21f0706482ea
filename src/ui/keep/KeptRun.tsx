import { type ReactNode, use } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import type { Keepable } from '../../store/keepable';
import type { Keeper } from '../../store/keeper';
import type { Route } from '../../store/link';
import { Notice } from '../controls/Notice';
import { ShellContext } from '../shell/shell-context';
import { downloadRun } from './downloads';
import { useDrop } from './drop';
import { useKeeper, useKeeping } from './keeping';
import { RunBar } from './RunBar';
import './keep.css';

interface KeptRunProps {
  /** The same object for as long as the lab is mounted. It has no run until this component opens one. */
  readonly run: Keepable;
  readonly route: Route;
  /** Mounted once a run is open. */
  readonly children: ReactNode;
}

/** Gives a lab its links, autosave, run bar and dropped files. */
export function KeptRun({ run, ...rest }: KeptRunProps) {
  const keeper = useKeeper(run);
  return keeper && <Kept keeper={keeper} {...rest} />;
}

function Kept({ keeper, route, children }: Omit<KeptRunProps, 'run'> & { readonly keeper: Keeper }) {
  const { slot } = use(ShellContext);
  const isOpen = useStore(keeper.store, (state) => state.open !== null);
  const linkError = useStore(keeper.store, (state) => state.linkError);
  const storageError = useStore(keeper.store, (state) => state.storageError);
  const keeping = useKeeping(keeper, route);
  const dropping = useDrop(keeping.openFiles);
  const download = (): void => void keeping.attempt('The run cannot be downloaded', () => downloadRun(keeper));
  return (
    <>
      {isOpen && slot && createPortal(<RunBar keeper={keeper} keeping={keeping} onDownload={download} />, slot)}
      {linkError !== null && (
        <Notice title="This link cannot be opened" message={`${linkError} You can mend it in the address bar.`}>
          {isOpen && (
            <button type="button" className="button" onClick={keeper.showAddress}>
              Keep the open run
            </button>
          )}
          <button type="button" className="button primary" onClick={keeper.startAfresh}>
            Start with the defaults
          </button>
        </Notice>
      )}
      {keeping.refusal && (
        <Notice {...keeping.refusal}>
          <button type="button" className="button" onClick={keeping.dismiss}>
            Dismiss
          </button>
        </Notice>
      )}
      {storageError !== null && (
        <Notice title="This run is not being saved" message={storageError}>
          <button type="button" className="button primary" onClick={download}>
            Download it instead
          </button>
        </Notice>
      )}
      {isOpen ? children : linkError === null && <p className="shell-loading">Opening the run…</p>}
      {dropping && (
        <div className="drop-veil">
          <p>Drop the file to open it</p>
        </div>
      )}
    </>
  );
}
