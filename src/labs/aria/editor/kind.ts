/** Aria's levels, as the shared editor handles them. */
import { textOf } from '../../../core/json-file';
import { readLevelFile } from '../../../core/platform/level-file';
import { type Drawing, flatLayout, goalPlace } from '../../../ui/level-editor/drawing';
import type { LevelKind } from '../../../ui/level-editor/kind';
import { FIRST_TOOLS, LAST_TOOLS, type Tool } from '../../../ui/level-editor/tools';
import { ZONE_COLOURS } from '../colours';
import {
  type AriaLevel,
  checkLevel,
  MAX_ENEMIES,
  MAX_NAME_LENGTH,
  MAX_WIDTH,
  MAX_ZONES,
  ZONE_KINDS,
  type Zone,
  type ZoneKind,
} from '../model/level';
import { encodeLevel } from '../model/level-code';
import { checkLevelSize, formatLevelFile, parseLevelFile } from '../model/level-file';
import { capital } from '../model/words';
import { drawZones } from '../stage/marks';
import { FIGURES } from '../stage/signs';

const ZONES: Record<ZoneKind, { pays: string; sign: string }> = {
  positive: { pays: 'Pays for running right', sign: 'M8.5 4l6 6-6 6-2-2 4-4-4-4z' },
  negative: { pays: 'Pays for running left', sign: 'M11.5 4l-6 6 6 6 2-2-4-4 4-4z' },
  neutral: { pays: 'Costs points for every move', sign: 'M5 8.5h10v3H5z' },
};

const ZONE_TOOLS = ZONE_KINDS.map(
  (kind, index): Tool => ({
    label: capital(kind),
    key: String(index + 1),
    hint: `${ZONES[kind].pays}. Paint the tiles that she stands in, not the ground.`,
    brush: { paints: 'zone', kind },
    picture: [
      [ZONE_COLOURS[kind], 'M2 2h16v16H2z'],
      ['#ffffff', ZONES[kind].sign],
    ],
  }),
);

/** Throws an `InputError` if she cannot play it. */
export function levelFrom({ name, layout, zones }: Drawing): AriaLevel {
  return checkLevel({ name, layout: { ...layout, goal: goalPlace(layout) }, zones: zones as readonly Zone[] });
}

export const ariaLevels: LevelKind = {
  lab: 'aria',
  blank: {
    name: 'Your level',
    layout: { ...flatLayout(40, 12), goal: { x: 37, y: 8, width: 2, height: 2 } },
    zones: [],
  },
  most: { columns: MAX_WIDTH, enemies: MAX_ENEMIES, zones: MAX_ZONES, name: MAX_NAME_LENGTH },
  tools: [...FIRST_TOOLS, ...ZONE_TOOLS, ...LAST_TOOLS],
  hero: FIGURES.aria.stand,
  drawZones: (shot, { zones }) => drawZones(shot, zones as readonly Zone[]),
  checkFileSize: checkLevelSize,
  read(bytes, name, legend) {
    if (/^\s*\{/.test(textOf(bytes))) {
      const { level, notes } = parseLevelFile(bytes, legend);
      return { drawing: level, notes };
    }
    const { layout, notes } = readLevelFile(bytes, legend);
    const drawing = levelFrom({ name, layout, zones: [] });
    return { drawing, notes: [...notes, 'A text grid has no checkpoints, so paint some.'] };
  },
  fileOf: (drawing) => ({
    data: new Blob([formatLevelFile(levelFrom(drawing))], { type: 'application/json' }),
    name: `${drawing.name}.level.json`,
  }),
  settingsOf: (drawing) => ({ painted: encodeLevel(levelFrom(drawing)) }),
};
