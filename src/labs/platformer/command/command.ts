import type { LabCommand } from '../../../cli/lab-command';
import { GENERATED } from '../model/levels/levels';
import { addLevelCommand } from './level';
import { readLevelCodes } from './level-file';

export const platformerCommand: LabCommand = {
  addCommands: addLevelCommand,
  fileFlags: [
    {
      name: 'level',
      value: 'FILE',
      meaning: 'a level of your own, as a text grid',
      key: 'level',
      read: async (path) => (await readLevelCodes([path]))[0].code,
    },
  ],
  caseKeys: { level: { levelsPerGeneration: 0 }, levelSeed: { level: GENERATED, levelsPerGeneration: 0 } },
  readCases: async (paths) =>
    (await readLevelCodes(paths)).map(({ name, code }) => ({
      name,
      settings: { level: code, levelsPerGeneration: 0 },
    })),
};
