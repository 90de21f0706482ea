/** The files that a run can be downloaded as. */
import type { Keeper } from '../../store/keeper';
import { download, downloadCsv } from '../controls/download';

export async function downloadRun(keeper: Keeper): Promise<void> {
  download(await keeper.run.file(), fileName(keeper, 'json'));
}

export async function downloadHistory(keeper: Keeper): Promise<void> {
  const rows = keeper.run
    .history()
    .map((row) =>
      Object.fromEntries(Object.entries(row).filter(([, value]) => value === null || typeof value !== 'object')),
    );
  await downloadCsv(rows, fileName(keeper, 'csv'));
}

/** The browser itself replaces characters that a file's name cannot hold. */
function fileName({ store }: Keeper, ending: string): string {
  return `${store.getState().open?.name}.${ending}`;
}
