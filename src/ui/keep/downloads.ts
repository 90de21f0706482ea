/** The files that a run can be downloaded as. */
import type { Keeper } from '../../store/keeper';

/** The browser reads the blob some time after the click. */
const KEEP_URL_MS = 60_000;

export async function downloadRun(keeper: Keeper): Promise<void> {
  download(keeper, '.json', await keeper.run.file());
}

export async function downloadHistory(keeper: Keeper): Promise<void> {
  const rows = keeper.run
    .history()
    .map((row) =>
      Object.fromEntries(Object.entries(row).filter(([, value]) => value === null || typeof value !== 'object')),
    );
  const { default: papa } = await import('papaparse');
  download(keeper, '.csv', new Blob([papa.unparse(rows, { escapeFormulae: true })], { type: 'text/csv' }));
}

/** The browser itself replaces characters that a file's name cannot hold. */
function download({ store }: Keeper, ending: string, blob: Blob): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(blob);
  anchor.download = `${store.getState().open?.name}${ending}`;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), KEEP_URL_MS);
}
