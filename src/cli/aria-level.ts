import { encodeLevel } from '../labs/aria/model/level-code';
import { checkLevelSize, parseLevelFile } from '../labs/aria/model/level-file';
import { readWith } from './files';

/** An Aria level file, as the text of the setting `painted`. */
export async function readAriaLevel(path: string): Promise<string> {
  const { level, notes } = await readWith(path, checkLevelSize, parseLevelFile);
  for (const note of notes) console.error(`${path}: ${note}`);
  return encodeLevel(level);
}
