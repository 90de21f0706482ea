import { Suspense, startTransition, useState } from 'react';
import { useStore } from 'zustand';
import type { RunManager } from '../../persistence/run-manager';
import { lazyExport } from '../lazy-export';
import { useIsChosen, useView } from '../shell/view';
import { BarButton } from './BarButton';
import { useManagedRun } from './run-context';
import { Share } from './Share';

const RunsDialog = lazyExport(() => import('./RunsDialog'), 'RunsDialog');
const HandIn = lazyExport(() => import('../teaching/HandIn'), 'HandIn');

export function useSavedWords(manager: RunManager): string {
  return useStore(manager.store, ({ open, storageError }) => {
    if (storageError !== null) return 'Not saved';
    if (open?.isSaving) return 'Saving…';
    return open?.savedAt ? `Saved at ${open.savedAt}` : 'Nothing to save yet';
  });
}

/** Under a teacher's link only Share is left, to hand the run in. */
export function RunBar() {
  const { manager, actions } = useManagedRun();
  const name = useStore(manager.store, (state) => state.open?.name ?? '');
  const saved = useSavedWords(manager);
  const [listing, setListing] = useState(false);
  const storageError = useStore(manager.store, (state) => state.storageError);
  const { show, note, present, aside } = useView();
  const isChosen = useIsChosen();
  return (
    <section className="run-bar" aria-label="This run">
      {isChosen && storageError !== null && (
        <p role="alert" className="run-unsaved" title={`${storageError} Share gives a link to this run.`}>
          Not saved
        </p>
      )}
      {!isChosen && (
        <>
          <p className="run-title">
            <b>{name}</b> <span className="run-saved">{actions.busy ? 'Working…' : saved}</span>
          </p>
          <BarButton
            icon="list"
            label="Runs"
            title="The runs kept in this browser"
            onClick={() => startTransition(() => setListing(true))}
          />
        </>
      )}
      {!present && <Share run={manager.run} attempt={actions.attempt} />}
      <Suspense>{(show || aside || note) && !present && <HandIn manager={manager} />}</Suspense>
      <Suspense>
        {listing && <RunsDialog manager={manager} onOpen={actions.openEntry} onClose={() => setListing(false)} />}
      </Suspense>
    </section>
  );
}
