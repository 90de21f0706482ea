import { useEffect, useState } from 'react';
import { checkLinkLength } from '../../persistence/link';
import type { Persistable } from '../../persistence/persistable';
import { withView } from '../../persistence/view';
import { copyText } from '../controls/clipboard';
import { Dialog } from '../controls/Dialog';
import { LinkField } from '../controls/LinkField';
import { viewStore } from '../shell/view';
import { BarButton } from './BarButton';
import type { RunActions } from './run-actions';

const NOTE_MS = 6000;

/** Copies a link to what is on show, or shows it if the browser refuses the clipboard. */
export function Share({ run, attempt }: { readonly run: Persistable } & Pick<RunActions, 'attempt'>) {
  const [shared, setShared] = useState<{ url: string; opensAt: string; copied: boolean } | null>(null);
  useEffect(() => {
    if (!shared?.copied) return;
    const timer = setTimeout(() => setShared(null), NOTE_MS);
    return () => clearTimeout(timer);
  }, [shared]);

  async function share(): Promise<void> {
    const { link, opensAt } = run.share();
    checkLinkLength(link);
    const url = new URL(withView(link, viewStore.getState()), location.href).href;
    setShared({ url, opensAt, copied: await copyText(url) });
  }

  return (
    <>
      <BarButton
        icon="link"
        label="Share"
        title="Copy a link that recomputes this run"
        onClick={() => attempt('This run cannot be shared as a link', share)}
      />
      <div aria-live="polite">
        {shared?.copied && <p className="run-note">Link copied. It opens at {shared.opensAt}.</p>}
      </div>
      {shared?.copied === false && (
        <Dialog title="Share this run" onClose={() => setShared(null)}>
          <p>The browser did not allow copying, so copy the link from here. It opens at {shared.opensAt}.</p>
          <LinkField label="Link" link={shared.url} />
        </Dialog>
      )}
    </>
  );
}
