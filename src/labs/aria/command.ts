import { readWith } from '../../cli/files/files';
import { hintingTiles } from '../../cli/files/tiles';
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
      hasTiles: true,
      async read(path, legend) {
        const { level, notes } = await readWith(path, checkLevelSize, (bytes) =>
          hintingTiles(legend, () => parseLevelFile(bytes, legend)),
        );
        for (const note of notes) console.error(`${path}: ${note}`);
        return { text: encodeLevel(level) };
      },
    },
  ],
};
