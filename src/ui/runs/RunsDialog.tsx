import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Entry } from '../../core/format/entry';
import { quote } from '../../core/input-error';
import { type KeptRun, withoutCopies } from '../../persistence/copies';
import { deleteRun } from '../../persistence/database';
import { rename } from '../../persistence/journal';
import { describeStorageError, type RunManager } from '../../persistence/run-manager';
import { Dialog } from '../controls/Dialog';
import { IconButton } from '../controls/IconButton';
import { showElement } from '../layout/scroll';
import { dayOf, matches, timeOf, usePortraits } from './listing';
import { NameField } from './NameField';
import type { Portrayed } from './portrait';
import { RunPicture } from './RunPicture';
import './RunsDialog.css';

/** So few can be taken in at a glance. */
const FEW = 4;

interface RunsDialogProps {
  readonly manager: RunManager;
  onOpen(entry: Entry): void;
  onClose(): void;
}

/** The runs of every lab that this browser keeps. */
export function RunsDialog({ manager, onOpen, onClose }: RunsDialogProps) {
  const openId = useStore(manager.store, (state) => state.open?.id);
  const [kept, setKept] = useState<readonly KeptRun[] | null>(null);
  const [error, setError] = useState<string | null>(null);
  const [edit, setEdit] = useState<Promise<unknown> | null>(null);
  const [search, setSearch] = useState('');
  const runs = usePortraits(kept);

  useEffect(() => {
    Promise.resolve(edit)
      .then(manager.list)
      .then(
        (entries) => setKept(withoutCopies(entries)),
        (thrown: unknown) => setError(describeStorageError(thrown)),
      );
  }, [manager, edit]);

  /** Its copies go with it, or one of them would take its place. */
  async function remove(run: KeptRun): Promise<void> {
    const copies = run.copies.filter(({ id }) => id !== openId);
    await Promise.all([deleteRun(run.id), ...copies.map((copy) => deleteRun(copy.id, copy))]);
    if (manager.store.getState().offers.some(({ id }) => id === run.id)) await manager.offer(null);
  }

  const found = runs?.filter((run) => matches(run, search)) ?? [];
  const days = [...new Set(found.map(({ savedAt }) => dayOf(savedAt)))];
  return (
    <Dialog title="Runs in this browser" onClose={onClose}>
      <div className="runs">
        {error !== null && (
          <p role="alert" className="input-error">
            {error}
          </p>
        )}
        {runs?.length === 0 && <p>None yet. A run is kept here by itself once it is under way, or when you name it.</p>}
        {runs && (runs.length > FEW || search !== '') && (
          <input
            type="search"
            className="input"
            aria-label="Find a run"
            placeholder="Find by name, lab, seed…"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        )}
        <p aria-live="polite">{search !== '' && found.length === 0 && `No run matches ${quote(search)}.`}</p>
        {days.map((day) => (
          <section key={day}>
            <h3>{day}</h3>
            <ul>
              {found
                .filter(({ savedAt }) => dayOf(savedAt) === day)
                .map((run) => (
                  <RunRow
                    key={run.id}
                    run={run}
                    openId={openId}
                    onRename={(name) => setEdit(run.id === openId ? manager.rename(name) : rename(run.id, name))}
                    onDelete={() => setEdit(remove(run))}
                    onOpen={() => {
                      onClose();
                      onOpen(run);
                    }}
                  />
                ))}
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

interface RunRowProps {
  readonly run: Portrayed<KeptRun>;
  /** The open run cannot be deleted: its next save would bring it back. */
  readonly openId: string | undefined;
  onOpen(): void;
  onRename(name: string): void;
  onDelete(): void;
}

function RunRow({ run, openId, onOpen, onRename, onDelete }: RunRowProps) {
  const [asking, setAsking] = useState(false);
  const isOpen = run.id === openId;
  const facts = run.facts.join(' · ');
  return (
    <li aria-label={run.name} aria-current={isOpen}>
      <RunPicture>{run.picture}</RunPicture>
      <NameField label="Name" name={run.name} onRename={onRename} />
      <div className="runs-actions" ref={asking ? showElement : null}>
        {isOpen ? (
          <b>Open now</b>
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
      </div>
      <div className="runs-facts">
        <p title={facts}>{facts}</p>
        <p>
          <span>{run.labTitle} ·</span> <span>{run.summary} ·</span> <span>{timeOf(run.savedAt)}</span>
        </p>
        {run.copies.some(({ id }) => id === openId) && <b>The open run is this one, opened again.</b>}
      </div>
    </li>
  );
}
