/** Empty folders that remove themselves. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';

function scratch(atEnd: (remove: () => void) => void) {
  const folder = mkdtempSync(join(tmpdir(), 'evolarium-'));
  // Windows holds a folder for a moment after a process that used it has ended.
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export const folderForFile = () => scratch(afterAll);
export const folderForTest = () => scratch(onTestFinished);
