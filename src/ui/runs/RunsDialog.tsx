import { use, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Entry } from '../../core/format/entry';
import { deleteRun, renameRun } from '../../persistence/database';
import { describeStorageError, type RunManager } from '../../persistence/run-manager';
import { Dialog } from '../controls/Dialog';
import { IconButton } from '../controls/IconButton';
import { ShellContext } from '../shell/shell-context';
import { NameField } from './NameField';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface RunsDialogProps {
  readonly manager: RunManager;
  onOpen(entry: Entry): void;
  onClose(): void;
}

/** The runs of every lab that this browser keeps. */
export function RunsDialog({ manager, onOpen, onClose }: RunsDialogProps) {
  const openId = useStore(manager.store, (state) => state.open?.id);
  const [entries, setEntries] = useState<readonly Entry[] | null>(null);
  const [error, setError] = useState<string | null>(null);
  const [edit, setEdit] = useState<Promise<unknown> | null>(null);

  useEffect(() => {
    Promise.resolve(edit)
      .then(manager.list)
      .then(setEntries, (thrown: unknown) => setError(describeStorageError(thrown)));
  }, [manager, edit]);

  return (
    <Dialog title="Runs in this browser" onClose={onClose}>
      {error !== null && (
        <p role="alert" className="input-error">
          {error}
        </p>
      )}
      {entries?.length === 0 && (
        <p>None yet. A run is kept here by itself once it is under way, or when you name it.</p>
      )}
      <ul className="runs">
        {entries?.map((entry) => (
          <RunRow
            key={entry.id}
            entry={entry}
            isOpen={entry.id === openId}
            onRename={(name) => setEdit(entry.id === openId ? manager.rename(name) : renameRun(entry.id, name))}
            onDelete={() => setEdit(deleteRun(entry.id))}
            onOpen={() => {
              onClose();
              onOpen(entry);
            }}
          />
        ))}
      </ul>
    </Dialog>
  );
}

interface RunRowProps {
  readonly entry: Entry;
  /** The open run cannot be deleted: its next save would bring it back. */
  readonly isOpen: boolean;
  onOpen(): void;
  onRename(name: string): void;
  onDelete(): void;
}

function RunRow({ entry, isOpen, onOpen, onRename, onDelete }: RunRowProps) {
  const lab = use(ShellContext).labs.find(({ id }) => id === entry.lab);
  const [asking, setAsking] = useState(false);
  return (
    <li aria-label={entry.name}>
      <NameField label="Name" name={entry.name} onRename={onRename} />
      {isOpen ? (
        <span className="runs-open">Open now</span>
      ) : (
        <>
          <button
            type="button"
            className={`button ${asking ? 'runs-delete' : ''}`}
            onClick={asking ? onDelete : onOpen}
          >
            {asking ? 'Delete for good' : 'Open'}
          </button>
          <IconButton
            icon={asking ? 'undo' : 'bin'}
            label={asking ? 'Keep it' : 'Delete'}
            look="quiet"
            onClick={() => setAsking(!asking)}
          />
        </>
      )}
      <p>
        {lab?.title ?? entry.lab} · {entry.summary} · {WHEN.format(entry.savedAt)}
      </p>
    </li>
  );
}
