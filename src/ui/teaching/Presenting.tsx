import { use, useEffect, useMemo, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from 'zustand';
import { type Start, withView } from '../../persistence/view';
import { IconButton } from '../controls/IconButton';
import { useManagedRun } from '../runs/run-context';
import { ShellContext } from '../shell/shell-context';
import { useView } from '../shell/view';
import { addressStore, isOwnMachine, urlAt } from './page-address';
import { fillScreen, stopPresenting } from './present';
import { QrCode } from './QrCode';
import { useClassLink } from './use-class-link';
import './teaching.css';
import './Presenting.css';

function onFullscreen(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

/** The QR code and the way out. While it is on the page, its sheet makes all else large. */
export function Presenting({ start }: { readonly start: Start }) {
  const { searchSlot } = use(ShellContext);
  const { show, note } = useView();
  const { run } = useManagedRun().manager;
  const { address } = useStore(addressStore);
  // A code that changed with every generation could not be scanned, so it follows only the seed and the settings.
  const recipe = useSyncExternalStore(run.onChange, () => run.info().link);
  const shared = useClassLink(start, recipe);
  const url = useMemo(
    () => 'link' in shared && urlAt(address, withView(shared.link, { show, note, present: null })),
    [shared, address, show, note],
  );
  const isFull = useSyncExternalStore(onFullscreen, () => document.fullscreenElement !== null);

  useEffect(() => {
    const listening = new AbortController();
    const press = ({ key, defaultPrevented }: KeyboardEvent): void => {
      if (key === 'Escape' && !defaultPrevented && !document.querySelector(':popover-open, dialog[open]'))
        stopPresenting();
    };
    addEventListener('keydown', press, listening);
    // In full screen the browser keeps Escape to itself.
    document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? stopPresenting(), listening);
    return () => {
      listening.abort();
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, []);

  const tools = (
    <div className="presenting-tools">
      {document.fullscreenEnabled && !isFull && <IconButton icon="fit" label="Full screen" onClick={fillScreen} />}
      <IconButton icon="close" label="Stop presenting" shortcut="Escape" onClick={stopPresenting} />
    </div>
  );
  return (
    <section className="card presenting" aria-label="Join in">
      {searchSlot && createPortal(tools, searchSlot)}
      {'fault' in shared && <p className="input-error">{shared.fault}</p>}
      {url && <QrCode url={url} />}
      {url && isOwnMachine(url) && (
        <p className="class-warning">Only this machine can open it. Give a hosted address under “For a class”.</p>
      )}
    </section>
  );
}
