import { Suspense, startTransition, use, useState } from 'react';
import { createPortal } from 'react-dom';
import { lazyExport } from '../lazy-export';
import { BarButton } from '../runs/BarButton';
import { ShellContext } from '../shell/shell-context';
import { useShortcuts } from '../transport/shortcuts';
import { KEYS } from '../transport/transport';

const SearchDialog = lazyExport(() => import('./SearchDialog'), 'SearchDialog');

/** The header's way to any setting or tool of the open lab. */
export function Search() {
  const { searchSlot } = use(ShellContext);
  const [searching, setSearching] = useState(false);
  const open = (): void => startTransition(() => setSearching(true));
  useShortcuts([{ key: KEYS.search, does: 'Search', run: open }]);
  const title = `Find any setting or tool (${KEYS.search})`;
  return (
    <>
      {searchSlot && createPortal(<BarButton icon="search" label="Search" title={title} onClick={open} />, searchSlot)}
      <Suspense>{searching && <SearchDialog onClose={() => setSearching(false)} />}</Suspense>
    </>
  );
}
