/** The files that a run can be downloaded as. */
import type { RunManager } from '../../persistence/run-manager';
import { download, downloadCsv } from '../controls/download';

export async function downloadRun(manager: RunManager): Promise<void> {
  download(await manager.run.file(), fileName(manager, 'json'));
}

export async function downloadHistory(manager: RunManager): Promise<void> {
  const rows = manager.run
    .history()
    .map((row) =>
      Object.fromEntries(Object.entries(row).filter(([, value]) => value === null || typeof value !== 'object')),
    );
  await downloadCsv(rows, fileName(manager, 'csv'));
}

/** The browser itself replaces characters that a file's name cannot hold. */
function fileName({ store }: RunManager, ending: string): string {
  return `${store.getState().open?.name}.${ending}`;
}
