import { readWith } from '../../cli/files/files';
import type { LabCommand } from '../../cli/lab-command';
import { encodeLevel } from './model/level-code';
import { checkLevelSize, parseLevelFile } from './model/level-file';

export const ariaCommand: LabCommand = {
  fileFlags: [
    {
      name: 'level',
      value: 'FILE',
      meaning: 'a level of your own, as JSON',
      key: 'painted',
      async read(path) {
        const { level, notes } = await readWith(path, checkLevelSize, parseLevelFile);
        for (const note of notes) console.error(`${path}: ${note}`);
        return encodeLevel(level);
      },
    },
  ],
};
