import { useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { Keeper } from '../../store/keeper';
import { FilePicker } from '../controls/FilePicker';
import { BarButton } from './BarButton';
import { downloadHistory } from './downloads';
import type { Keeping } from './keeping';
import { NameField } from './NameField';
import { RunsDialog } from './RunsDialog';
import { Share } from './Share';

interface RunBarProps {
  readonly keeper: Keeper;
  readonly keeping: Keeping;
  onDownload(): void;
}

export function RunBar({ keeper, keeping, onDownload }: RunBarProps) {
  const name = useStore(keeper.store, (state) => state.open?.name ?? '');
  const saved = useStore(keeper.store, ({ open, storageError }) => {
    if (storageError !== null) return 'Not saved';
    if (open?.isSaving) return 'Saving…';
    return open?.savedAt ? `Saved at ${open.savedAt}` : 'Nothing to save yet';
  });
  const [listing, setListing] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  return (
    <section className="run-bar" aria-label="This run">
      <div className="run-title">
        <NameField
          label="Run name"
          name={name}
          onRename={(text) => keeping.attempt('The run cannot be renamed', () => keeper.rename(text))}
        />
        <span className="run-saved">{keeping.busy ? 'Working…' : saved}</span>
      </div>
      <BarButton icon="list" label="Runs" title="The runs kept in this browser" onClick={() => setListing(true)} />
      <BarButton icon="openFile" label="Open" title="Open a run file" onClick={() => picker.current?.click()} />
      <BarButton icon="saveFile" label="Download" title="Download this run as a file" onClick={onDownload} />
      <BarButton
        icon="table"
        label="CSV"
        title="Download this run's history as CSV"
        onClick={() => keeping.attempt('The history cannot be downloaded', () => downloadHistory(keeper))}
      />
      <Share run={keeper.run} attempt={keeping.attempt} />
      <FilePicker ref={picker} onPick={(file) => keeping.openFiles([file])} />
      {listing && <RunsDialog keeper={keeper} onOpen={keeping.openEntry} onClose={() => setListing(false)} />}
    </section>
  );
}
