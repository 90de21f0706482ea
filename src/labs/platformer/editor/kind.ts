/** The platformer's levels, as the shared editor handles them. */
import { MAX_COLUMNS } from '../../../core/platform/constants';
import { MAX_ENEMIES } from '../../../core/platform/level';
import { encodeLevel } from '../../../core/platform/level-code';
import { checkLevelFileSize, readLevelFile } from '../../../core/platform/level-file';
import { formatLevel } from '../../../core/platform/level-text';
import { flatLayout } from '../../../ui/level-editor/drawing';
import type { LevelKind } from '../../../ui/level-editor/kind';
import { FIRST_TOOLS, LAST_TOOLS } from '../../../ui/level-editor/tools';
import { checkPlayable } from '../model/levels/extent';
import { championFigure } from '../stage/cast';

export const platformerLevels: LevelKind = {
  lab: 'platformer',
  blank: { name: 'My level', layout: flatLayout(60, 16), zones: [] },
  most: { columns: MAX_COLUMNS, enemies: MAX_ENEMIES, zones: 0, name: 40 },
  tools: [...FIRST_TOOLS, ...LAST_TOOLS],
  hero: championFigure(null).stand,
  checkFileSize: checkLevelFileSize,
  read(bytes, name, legend) {
    const { layout, notes, simplified } = readLevelFile(bytes, legend);
    return { drawing: { name, layout, zones: [], simplified }, notes };
  },
  fileOf: ({ name, layout }) => ({
    data: new Blob([formatLevel(layout)], { type: 'text/plain' }),
    name: `${name}.txt`,
  }),
  settingsOf: ({ layout }) => ({ level: encodeLevel(checkPlayable(layout)) }),
};
