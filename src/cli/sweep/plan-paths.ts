/** Files that a plan names as values, such as `"level": "castle.txt"`. */
import { isAbsolute, join } from 'node:path';
import { refuseTiles, type TileOptions } from '../files/tiles';
import type { FileSetting, LabCommands } from '../lab-command';

/** By key, and then by the path as the plan has it. */
export type FileTexts = ReadonlyMap<string, ReadonlyMap<string, FileSetting>>;
export type PlanFiles = (lab: string, values: Readonly<Record<string, unknown>>) => Promise<FileTexts>;

/** The code of a level or a body has a tilde, and a name such as `biped` has no dot or slash. */
const PATH = /^[^~]*[./\\][^~]*$/;

/** A path counts from `folder`, which is the plan's. */
export function planFiles(commands: LabCommands, folder: string, options: TileOptions): PlanFiles {
  return async (lab, values) => {
    const texts = new Map<string, Map<string, FileSetting>>();
    let isTiled = false;
    for (const { key, read, hasTiles = false } of commands.get(lab)?.fileFlags ?? []) {
      const own = new Map<string, FileSetting>();
      for (const path of [values[key]].flat()) {
        if (typeof path !== 'string' || !PATH.test(path)) continue;
        own.set(path, await read(isAbsolute(path) ? path : join(folder, path), options.tile));
        isTiled ||= hasTiles;
      }
      texts.set(key, own);
    }
    if (!isTiled) refuseTiles(options, 'A plan names one as in "set": {"level": "castle.txt"}.');
    return texts;
  };
}
