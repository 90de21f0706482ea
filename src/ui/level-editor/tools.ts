import { AIR, GROUND, ONE_WAY } from '../../core/platform/constants';
import { COLOURS } from '../../render/palette';
import { THEMES } from '../../render/theme';
import type { Brush } from './paint';

export interface Tool {
  readonly label: string;
  /** In upper case. */
  readonly key: string;
  readonly hint: string;
  /** Null for the tool that scrolls. */
  readonly brush: Brush | null;
  /** Filled SVG paths on a grid of 20, from back to front. */
  readonly picture: readonly (readonly [colour: string, path: string])[];
}

const { soil, grass, wood, woodShade, ink } = THEMES.light;

export const ERASER: Brush = { paints: 'tile', tile: AIR };

/** A lab's own tools go between these and the last ones. */
export const FIRST_TOOLS: readonly Tool[] = [
  {
    label: 'Ground',
    key: 'G',
    hint: 'Drag to paint ground. At the usual speeds a jump is 4 tiles high and almost 6 long.',
    brush: { paints: 'tile', tile: GROUND },
    picture: [
      [soil, 'M2 4h16v14H2z'],
      [grass, 'M2 3h16v5q-2 3-4 0-2 3-4 0-2 3-4 0-2 3-4 0z'],
    ],
  },
  {
    label: 'Platform',
    key: 'P',
    hint: 'Drag to paint platforms. One can jump up through them.',
    brush: { paints: 'tile', tile: ONE_WAY },
    picture: [
      [woodShade, 'M1 6h18v6h-1v4l-4-4H6l-4 4v-4H1z'],
      [wood, 'M2 7h7.5v3.5H2zM10.5 7H18v3.5h-7.5z'],
    ],
  },
  {
    label: 'Enemy',
    key: 'E',
    hint: 'An enemy drops to the ground and patrols the red line. One over a pit is left out.',
    brush: { paints: 'enemy' },
    picture: [
      [COLOURS.enemy, 'M2 17v-5L1 8l4-.5.5-4L9 6l3-3.5 1.5 4L18 7v10z'],
      ['#ffffff', 'M6.5 10l3.5 1.5V14H6.5zM15.5 10L12 11.5V14h3.5z'],
    ],
  },
  {
    label: 'Start',
    key: 'S',
    hint: 'Choose where every attempt begins.',
    brush: { paints: 'start' },
    picture: [
      [COLOURS.champion, 'M2 11c0-11 16-11 16 0 0 9-16 9-16 0z'],
      [ink, 'M9 7h2v4H9zM13.5 7h2v4h-2z'],
    ],
  },
  {
    label: 'Goal',
    key: 'F',
    hint: 'Choose where the flag stands.',
    brush: { paints: 'goal' },
    picture: [
      ['currentColor', 'M3 2h2v17H3z'],
      [COLOURS.goal, 'M5 3h14l-3.5 4.5L19 12H5z'],
    ],
  },
];

export const LAST_TOOLS: readonly Tool[] = [
  {
    label: 'Erase',
    key: 'X',
    hint: 'Drag to erase. Erase the floor to make a pit.',
    brush: ERASER,
    picture: [
      ['currentColor', 'M2 12l3-3 7 7-2 2H7z'],
      [COLOURS.erratic, 'M6 8l6-6 7 7-6 6z'],
    ],
  },
  {
    label: 'Scroll',
    key: 'H',
    hint: 'Drag to move along the level. Two fingers do that with any tool.',
    brush: null,
    picture: [['currentColor', 'M10 1l3 4h-2v4h4V7l4 3-4 3v-2h-4v4h2l-3 4-3-4h2v-4H5v2l-4-3 4-3v2h4V5H7z']],
  },
];
