/** Empty folders that remove themselves. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';

function scratch(atEnd: (remove: () => void) => void) {
  const folder = mkdtempSync(join(tmpdir(), 'evolarium-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const folderForFile = () => scratch(afterAll);
export const folderForTest = () => scratch(onTestFinished);
