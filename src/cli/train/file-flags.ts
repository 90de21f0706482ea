/** The flags by which labs let `train` read a setting from a file, such as `--level` and `--body`. */
import { Option } from 'commander';
import { InputError } from '../../core/input-error';
import { refuseTiles, type TileOptions } from '../files/tiles';
import type { LabCommands } from '../lab-command';
import type { TrainOptions } from './driver';

function flagsByName(commands: LabCommands) {
  const all = [...commands].flatMap(([lab, { fileFlags = [] }]) => fileFlags.map((flag) => ({ ...flag, lab })));
  return new Map(all.map(({ name }) => [name, all.filter((flag) => flag.name === name)]));
}

export function fileOptions(commands: LabCommands): Option[] {
  return [...flagsByName(commands)].map(
    ([name, flags]) =>
      new Option(`--${name} <${flags[0].value}>`, flags.map(({ lab, meaning }) => `for ${lab}: ${meaning}`).join('; ')),
  );
}

/** Reads the file of each such flag that is given, and adds its text to `set`. */
export async function withFiles<Given extends Pick<TrainOptions, 'set' | 'files'> & TileOptions>(
  commands: LabCommands,
  lab: string,
  given: Given,
): Promise<Given> {
  const set = [...(given.set ?? [])];
  const files: Record<string, string> = {};
  const tiled = commands.get(lab)?.fileFlags?.find(({ hasTiles }) => hasTiles);
  if (!tiled || Reflect.get(given, tiled.name) === undefined) {
    refuseTiles(given, tiled ? `Give one with --${tiled.name} FILE.` : `The ${lab} lab reads none.`);
  }
  for (const [name, flags] of flagsByName(commands)) {
    const source: unknown = Reflect.get(given, name);
    if (typeof source !== 'string') continue;
    const flag = flags.find((each) => each.lab === lab);
    if (!flag) {
      throw new InputError(`--${name} is for the ${flags.map((each) => each.lab).join(' or ')} lab, not for ${lab}.`);
    }
    const { key } = flag;
    const isSet = (wanted: string): boolean => set.some(([other]) => other === wanted);
    if (isSet(key)) throw new InputError(`Give either --${name} or --set ${key}=, not both.`);
    const { text, implied = {} } = await flag.read(source, given.tile);
    set.push([key, text], ...Object.entries(implied).filter(([other]) => !isSet(other)));
    files[name] = source;
  }
  return { ...given, set, files };
}
