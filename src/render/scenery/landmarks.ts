/** The start, the goal, and the signs that count the tiles between them. */
import { PLAYER_HEIGHT, TILE } from '../../core/platform/constants';
import type { Level } from '../../core/platform/level';
import { groundBelow, tileOf } from '../../core/platform/world';
import type { Rect } from '../../core/vec2';
import { type Art, cached, line, mix, oval, type Pen, shape, sheet, slab, TURN } from '../canvas/art';
import { sees } from '../canvas/camera';
import type { Shot } from '../canvas/shot';
import { isThumbnail } from '../canvas/size';
import { drawText, font, LEAST_SIZE, textWidth } from '../canvas/text';
import { COLOURS } from '../palette';
import type { Theme } from '../theme';
import { lowestSurface } from './terrain';

/** In tiles. */
const SIGN_GAP = 10;
/** In the world's units. */
const SIGN_SIZE = 10;
const START = 'START';
const SIGN_INK = '#4a2f1d';
const FLAG_FRAMES = 12;
const POLE_HEIGHT = 104;

/** The lettering and the boards, by the size of the lettering in the world's units. */
const signKit = cached((size: number) => {
  const face = font(size, 700);
  const half = Math.round(0.35 * size + 4);
  const boardOf = (theme: Theme) =>
    cached((digits: number): Art => {
      const reach = textWidth(face, '0'.repeat(digits)) / 2 + 4;
      return {
        box: [-reach - 2, -half - 2, 2 * reach + 4, 2 * half + 5],
        paint(pen) {
          slab(pen, theme.woodShade, [-reach - 1, -half - 1, 2 * reach + 2, 2 * half + 3], 4);
          slab(pen, theme.wood, [-reach, -half, 2 * reach, 2 * half], 3);
        },
      };
    });
  const reach = textWidth(face, START) / 2 + 3;
  const outline = `M${-reach} ${-half} H${reach - 3} L${reach + 4} 0 ${reach - 3} ${half} H${-reach}Z`;
  const arrowOf = (theme: Theme): Art => ({
    box: [-reach - 4, -half - 3, 2 * reach + 12, 2 * half + 7],
    paint: (pen) => shape(pen, theme.wood, outline, theme.woodShade),
  });
  return { face, half, reach, artOf: cached((theme: Theme) => ({ boardOf: boardOf(theme), arrow: arrowOf(theme) })) };
});

/** The origin is the top of the pole. */
const FLAG = sheet(FLAG_FRAMES, [-6, -8, 54, 46], (pen, frame) => paintFlag(pen, (TURN * frame) / FLAG_FRAMES));

const FINISH_LINE: Art = {
  box: [0, 0, 12, 96],
  paint(pen) {
    for (let row = 0; row < 16; row++) slab(pen, '#ffffff', [6 * (row & 1), 6 * row, 6, 6]);
  },
};

/** Draw them before the tiles, which hide the feet of the posts. */
export function drawLandmarks(shot: Shot, level: Level): void {
  if (!isThumbnail(shot.size)) drawSigns(shot, level);
  drawGoal(shot, level.world.goal);
}

/** In a small view they are larger than life, so that they can still be read. */
function drawSigns({ world, camera, terrain, theme }: Shot, level: Level): void {
  const { face, half, reach, artOf } = signKit(Math.max(SIGN_SIZE, Math.ceil(LEAST_SIZE / camera.zoom)));
  const { boardOf, arrow } = artOf(theme);
  const drawSign = (board: Art, text: string, x: number, foot: number, post: number): void => {
    if (!sees(camera, x, foot, 2 * TILE)) return;
    const y = world.snap(foot - post - half);
    world.box(theme.woodShade, x - 1.5, y, 3, post + half + 8);
    world.put(board, world.snap(x), y);
    drawText(world, face, text, x - textWidth(face, text) / 2, y, SIGN_INK);
  };
  const first = Math.max(1, Math.floor(tileOf(camera.x) / SIGN_GAP)) * SIGN_GAP;
  const end = Math.min(tileOf(camera.x + camera.width) + 2, terrain.width);
  for (let column = first; column < end; column += SIGN_GAP) {
    if (Math.abs(column - tileOf(level.world.goal.x)) < 2) continue;
    const foot = lowestSurface(terrain, column) ?? lowestSurface(terrain, column - 1) ?? terrain.sea;
    drawSign(boardOf(String(column).length), String(column), column * TILE, foot, 15);
  }
  const startRow = groundBelow(terrain, tileOf(level.start.x), tileOf(level.start.y + PLAYER_HEIGHT));
  if (startRow === null) return;
  // Behind the figures at the start. Where they would hide it, it stands above the number over a crowd of them.
  const x = Math.max(level.start.x - reach - 16, reach + 4);
  drawSign(arrow, START, x, startRow * TILE, x + reach > level.start.x - 4 ? 56 + 2 * half : 23);
}

export function drawGoal({ world, camera, terrain, time }: Shot, goal: Rect): void {
  if (goal.x > camera.x + camera.width || goal.x + goal.width + 2 * TILE < camera.x) return;
  const isColumn = goal.height >= terrain.height * TILE;
  const top = Math.max(goal.y, camera.y);
  const bottom = Math.min(goal.y + goal.height, camera.y + camera.height, terrain.sea);
  if (bottom > top) world.box(COLOURS.goal, goal.x, top, goal.width, bottom - top, isColumn ? 0.14 : 0.28);

  const foot = isColumn ? (lowestSurface(terrain, tileOf(goal.x)) ?? terrain.sea) : goal.y + goal.height;
  if (isColumn) {
    const length = FINISH_LINE.box[3];
    for (let y = Math.floor(top / length) * length; y < bottom; y += length) {
      world.put(FINISH_LINE, goal.x, y, { alpha: 0.4 });
    }
  }
  const scale = isColumn ? 1 : 0.6;
  const [x, height] = [goal.x + (isColumn ? 20 : goal.width / 2 - 6), isColumn ? POLE_HEIGHT : 46];
  world.box('#5b6484', x - 2.4, foot - height, 4.8, height);
  world.box('#f4f6ff', x - 1.2, foot - height, 2.4, height);
  world.put(FLAG[Math.floor(time / 4) % FLAG_FRAMES], x, foot - height, { scale });
}

function paintFlag(pen: Pen, phase: number): void {
  const wave = (x: number): number => (x / 14) * Math.sin(x / 7 - phase);
  const steps = Array.from({ length: 21 }, (_, step) => 2 + 2 * step);
  const upper = steps.map((x) => `${x} ${5 + wave(x)}`);
  const lower = steps.map((x) => `${x} ${31 + wave(x)}`).reverse();
  const outline = mix(COLOURS.goal, '#08202a', 0.55);
  shape(pen, COLOURS.goal, `M${upper.join(' L')} L34 ${18 + wave(34)} L${lower.join(' L')}Z`, outline, 2);
  line(pen, '#ffffff', 3, `M11 ${18 + wave(11)} L16 ${23 + wave(16)} L25 ${13 + wave(25)}`);
  oval(pen, '#5b6484', 0, -1, 5);
  oval(pen, '#f4f6ff', 0, -1, 3.8);
}
