import { type ReactNode, Suspense, startTransition, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { Card } from '../controls/Card';
import { FilePicker } from '../controls/FilePicker';
import { Icon, type IconName } from '../controls/Icon';
import { lazyExport } from '../lazy-export';
import { downloadHistory } from './downloads';
import { NameField } from './NameField';
import { useSavedWords } from './RunBar';
import { useManagedRun } from './run-context';

const DownloadDialog = lazyExport(() => import('./DownloadDialog'), 'DownloadDialog');

/** The open run's name, and its ways in and out as files. */
export function RunCard({ children }: { readonly children: ReactNode }) {
  const { manager, actions, download } = useManagedRun();
  const name = useStore(manager.store, (state) => state.open?.name ?? '');
  const [choosing, setChoosing] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const button = (icon: IconName, label: string, title: string, onClick: () => void) => (
    <button type="button" className="button" title={title} onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
  return (
    <Card title="Name and files" aside={useSavedWords(manager)}>
      <div className="run-files">
        <NameField
          label="Run name"
          name={name}
          onRename={(text) => actions.attempt('The run cannot be renamed', () => manager.rename(text))}
        />
        {button('openFile', 'Open', 'Open a run file', () => picker.current?.click())}
        {manager.run.champion
          ? button('saveFile', 'Download', 'Download this run, or its champion alone', () =>
              startTransition(() => setChoosing(true)),
            )
          : button('saveFile', 'Download', 'Download this run as a file', download)}
        {button('table', 'CSV', "Download this run's history as CSV", () =>
          actions.attempt('The history cannot be downloaded', () => downloadHistory(manager)),
        )}
      </div>
      {children}
      <FilePicker ref={picker} onPick={(file) => actions.openFiles([file])} />
      <Suspense>{choosing && <DownloadDialog manager={manager} onClose={() => setChoosing(false)} />}</Suspense>
    </Card>
  );
}
