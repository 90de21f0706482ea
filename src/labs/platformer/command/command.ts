import type { LabCommand } from '../../../cli/lab-command';
import { isInDoubt } from '../model/levels/doubt';
import { GENERATED } from '../model/levels/extent';
import type { PlatformerSettings } from '../model/settings';
import { addLevelCommand } from './level';
import { readLevelCodes } from './level-file';
import { levelWarnings } from './warning';

export const platformerCommand: LabCommand = {
  addCommands: addLevelCommand,
  fileFlags: [
    {
      name: 'level',
      value: 'FILE',
      meaning: 'a level of your own, as a text grid',
      key: 'level',
      hasTiles: true,
      read: async (path, legend) => ({ text: (await readLevelCodes([path], legend))[0].code }),
    },
  ],
  slowNotes: (settings: PlatformerSettings) => (isInDoubt(settings) ? levelWarnings(settings) : null),
  caseKeys: { level: { levelsPerGeneration: 0 }, levelSeed: { level: GENERATED, levelsPerGeneration: 0 } },
  readCases: async (paths, legend) =>
    (await readLevelCodes(paths, legend)).map(({ name, code }) => ({
      name,
      settings: { level: code, levelsPerGeneration: 0 },
    })),
};
