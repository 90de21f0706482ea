/** Levels that people bring: text grids. */

import { readWith } from '../../../cli/files/files';
import { hintingTiles } from '../../../cli/files/tiles';
import { quote } from '../../../core/input-error';
import { textOf } from '../../../core/json-file';
import type { Legend } from '../../../core/platform/legend';
import type { Layout } from '../../../core/platform/level';
import { encodeLevel } from '../../../core/platform/level-code';
import { checkLevelFileSize, readLevelFile } from '../../../core/platform/level-file';
import type { Simplified } from '../../../core/platform/level-text';
import { listed } from '../../../core/words';
import { checkPlayable } from '../model/levels/extent';

export interface NamedLayout {
  readonly name: string;
  readonly layout: Layout;
  readonly simplified?: readonly Simplified[];
}

/** Reads every file before it says, on stderr, what was simplified in each. `check` may refuse a layout. */
export async function readLevels(
  paths: readonly string[],
  legend?: Legend,
  check?: (layout: Layout) => void,
): Promise<NamedLayout[]> {
  const levels: (NamedLayout & { notes: string[] })[] = [];
  const met = new Set<string>();
  for (const name of paths) {
    const level = await readWith(name, checkLevelFileSize, (bytes) => {
      const read = hintingTiles(legend, () => readLevelFile(bytes, legend));
      check?.(read.layout);
      for (const character of legend ? textOf(bytes) : '') met.add(character);
      return read;
    });
    levels.push({ name, ...level });
  }
  for (const { name, notes } of levels) if (notes.length > 0) console.error(`${name}: ${notes.join(' ')}`);
  const unused = [...(legend?.keys() ?? [])].filter((character) => !met.has(character));
  if (unused.length > 0) console.error(`note: No level has ${listed(unused.map(quote))}, which --tile names.`);
  return levels;
}

/** Levels that an agent can be scored on, each as the text of the setting `level`. */
export async function readLevelCodes(
  paths: readonly string[],
  legend?: Legend,
): Promise<{ name: string; code: string }[]> {
  return (await readLevels(paths, legend, checkPlayable)).map(({ name, layout }) => ({
    name,
    code: encodeLevel(layout),
  }));
}
