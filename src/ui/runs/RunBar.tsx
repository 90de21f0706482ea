import { lazy, Suspense, startTransition, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { RunManager } from '../../persistence/run-manager';
import { FilePicker } from '../controls/FilePicker';
import { BarButton } from './BarButton';
import { downloadHistory } from './downloads';
import { NameField } from './NameField';
import type { RunActions } from './run-actions';
import { Share } from './Share';

const RunsDialog = lazy(async () => ({ default: (await import('./RunsDialog')).RunsDialog }));
const DownloadDialog = lazy(async () => ({ default: (await import('./DownloadDialog')).DownloadDialog }));

interface RunBarProps {
  readonly manager: RunManager;
  readonly actions: RunActions;
  onDownload(): void;
}

export function RunBar({ manager, actions, onDownload }: RunBarProps) {
  const name = useStore(manager.store, (state) => state.open?.name ?? '');
  const saved = useStore(manager.store, ({ open, storageError }) => {
    if (storageError !== null) return 'Not saved';
    if (open?.isSaving) return 'Saving…';
    return open?.savedAt ? `Saved at ${open.savedAt}` : 'Nothing to save yet';
  });
  const [listing, setListing] = useState(false);
  const [choosing, setChoosing] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  return (
    <section className="run-bar" aria-label="This run">
      <div className="run-title">
        <NameField
          label="Run name"
          name={name}
          onRename={(text) => actions.attempt('The run cannot be renamed', () => manager.rename(text))}
        />
        <span className="run-saved">{actions.busy ? 'Working…' : saved}</span>
      </div>
      <BarButton
        icon="list"
        label="Runs"
        title="The runs kept in this browser"
        onClick={() => startTransition(() => setListing(true))}
      />
      <BarButton icon="openFile" label="Open" title="Open a run file" onClick={() => picker.current?.click()} />
      <BarButton
        icon="saveFile"
        label="Download"
        title={manager.run.champion ? 'Download this run, or its champion alone' : 'Download this run as a file'}
        onClick={manager.run.champion ? () => startTransition(() => setChoosing(true)) : onDownload}
      />
      <BarButton
        icon="table"
        label="CSV"
        title="Download this run's history as CSV"
        onClick={() => actions.attempt('The history cannot be downloaded', () => downloadHistory(manager))}
      />
      <Share run={manager.run} attempt={actions.attempt} />
      <FilePicker ref={picker} onPick={(file) => actions.openFiles([file])} />
      <Suspense>
        {listing && <RunsDialog manager={manager} onOpen={actions.openEntry} onClose={() => setListing(false)} />}
        {choosing && <DownloadDialog manager={manager} onClose={() => setChoosing(false)} />}
      </Suspense>
    </section>
  );
}
