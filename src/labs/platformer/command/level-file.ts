/** Levels that people bring: text grids. */

import { readWith } from '../../../cli/files/files';
import { textOf } from '../../../core/json-file';
import type { Layout } from '../../../core/platform/level';
import { encodeLevel } from '../../../core/platform/level-code';
import { checkLevelFileSize, parseLevel, type Simplified } from '../../../core/platform/level-text';
import { checkPlayable } from '../model/levels/levels';

export interface NamedLayout {
  readonly name: string;
  readonly layout: Layout;
  readonly simplified?: readonly Simplified[];
}

/** Reads every file before it says, on stderr, what was simplified in each. `check` may refuse a layout. */
export async function readLevels(paths: readonly string[], check?: (layout: Layout) => void): Promise<NamedLayout[]> {
  const levels: (NamedLayout & { notes: string[] })[] = [];
  for (const name of paths) {
    const level = await readWith(name, checkLevelFileSize, (bytes) => {
      const read = parseLevel(textOf(bytes));
      check?.(read.layout);
      return read;
    });
    levels.push({ name, ...level });
  }
  for (const { name, notes } of levels) if (notes.length > 0) console.error(`${name}: ${notes.join(' ')}`);
  return levels;
}

/** Levels that an agent can be scored on, each as the text of the setting `level`. */
export async function readLevelCodes(paths: readonly string[]): Promise<{ name: string; code: string }[]> {
  return (await readLevels(paths, checkPlayable)).map(({ name, layout }) => ({ name, code: encodeLevel(layout) }));
}
