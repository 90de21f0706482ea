/** What measures a trial in the world: metre marks, the flag at the final mark, and the heights of hops. */
import { progressOf } from '../../../core/formula/progress';
import { type Art, line, shape } from '../../../render/canvas/art';
import { toScreen } from '../../../render/canvas/camera';
import { ARROW } from '../../../render/canvas/shapes';
import { BOLD, drawPanel, drawText, textWidth } from '../../../render/canvas/text';
import { COLOURS } from '../../../render/palette';
import type { Film } from '../model/recording';
import { isGapAt, levelAt } from '../model/terrain/course';
import { anatomyOf } from './anatomy';
import { drawRod } from './flesh';
import { place, type Take } from './framing';
import { BACK, FRONT } from './ground-art';
import { TRACK } from './land';
import { outlineAt, reelOf } from './reel';
import { RAIL_ROOM } from './signs';
import { metres } from './words';

const WHITE = '#ffffff';
/** In CSS pixels. */
const LABEL_HEIGHT = 18;
const HOP_FRAMES = 50;
/** Lower hops count, but get no label. In metres. */
const LEAST_HOP = 0.01;

const FLAG: Art = {
  box: [-4, -72, 42, 76],
  paint(pen) {
    line(pen, '#5c4650', 4.4, 'M0 0 V-68');
    line(pen, WHITE, 2, 'M0 0 V-68');
    shape(pen, COLOURS.champion, 'M2 -67 Q18 -66 35 -56 Q18 -48 2 -45Z', '#7a4a12');
  },
};

/** The round lengths from `low` to `high` metres that lie at least `apart` of the stage's units apart. */
function rounds({ metre }: Take, low: number, high: number, apart: number): { length: number; text: string }[] {
  const power = 10 ** Math.floor(Math.log10(apart / metre));
  const step = power * ([1, 2, 5].find((times) => times * power * metre >= apart) ?? 10);
  const digits = Math.max(0, Math.ceil(-Math.log10(step) - 1e-9));
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => {
    const length = (first + index) * step;
    return { length, text: metres(length, digits) };
  });
}

/** Centred on a point of the world. */
function drawLabel(take: Take, text: string, x: number, y: number, paper: string, ink: string): void {
  const at = toScreen(take.camera, { x, y });
  const width = textWidth(BOLD, text) + 16;
  drawPanel(take.overlay, paper, at.x - width / 2, at.y - LABEL_HEIGHT / 2, width, LABEL_HEIGHT);
  drawText(take.overlay, BOLD, text, at.x - width / 2 + 8, at.y, ink);
}

/** Metres are counted from where the middle of the body started. */
export function drawDistances(take: Take, film: Film): void {
  const { world, camera, metre, theme, task, course } = take;
  const start = outlineAt(film, 0).x;
  const left = camera.x / metre - start;
  const afloat = task === 'swim';
  const [back, front] = course
    ? [BACK, FRONT]
    : [
        { x: 3, y: TRACK.back },
        { x: -3, y: TRACK.front },
      ];
  const groundAt = (x: number): number => -levelAt(course, x / metre) * metre;
  for (const { length, text } of rounds(take, left, left + camera.width / metre, Math.max(85, 76 / camera.zoom))) {
    const x = (start + length) * metre;
    const width = length === 0 ? 3 : 1;
    if (afloat) world.box(WHITE, x - width / 2, camera.y, width, camera.height, 0.22);
    else if (isGapAt(course, x / metre)) continue;
    else {
      const [far, near] = [back, front].map((edge) => ({ x: x + edge.x, y: groundAt(x) + edge.y - Math.sign(edge.y) }));
      drawRod(world, far, near, width, width, WHITE, 0.75);
    }
    const lowest = camera.y + camera.height - (RAIL_ROOM + LABEL_HEIGHT / 2) / camera.zoom;
    const y = afloat ? lowest : Math.min(groundAt(x) + (course ? 42 : 27), lowest);
    drawLabel(take, length === 0 ? 'Start' : text, x, y, theme.panel, theme.faintInk);
  }
  const x = (start + progressOf(film)) * metre;
  if (afloat) world.box(COLOURS.champion, x - 1, camera.y, 2, camera.height, 0.7);
  world.put(FLAG, x + (course ? back.x : 0), afloat ? camera.y + camera.height - 52 : groundAt(x) + back.y);
}

export function drawHeights(take: Take): void {
  const { world, camera, metre, theme } = take;
  for (const { length, text } of rounds(
    take,
    (camera.lift - take.base) / metre,
    -camera.y / metre,
    Math.max(40, 26 / camera.zoom),
  )) {
    const y = -length * metre;
    if (length <= 0 || (y - camera.y) * camera.zoom < 50) continue;
    world.box(theme.ink, camera.x, y, camera.width, 1, 0.16);
    drawLabel(take, text, camera.x + camera.width - 38 / camera.zoom, y, theme.panel, theme.faintInk);
  }
}

/** Beside the body, an arrow as long as the latest hop was high, with what it added to the score. */
export function drawHop(take: Take, film: Film): void {
  const { world, time, metre } = take;
  const hop = reelOf(film).hops.findLast(({ frame, height }) => frame <= time && height >= LEAST_HOP);
  if (!hop || time - hop.frame > HOP_FRAMES) return;
  const peak = place(take, outlineAt(film, hop.frame));
  const x = peak.x + 0.55 * anatomyOf(film.body).length * metre + 20;
  const foot = { x, y: peak.y + hop.height * metre };
  drawRod(world, foot, { x, y: peak.y }, 1.5, 1.5, COLOURS.champion);
  world.box(COLOURS.champion, x - 6, foot.y, 12, 2);
  world.put(ARROW, x, peak.y + 3, { rotation: -Math.PI / 2, tint: COLOURS.champion });
  drawLabel(take, `+${metres(hop.height)}`, x, peak.y - 15, COLOURS.champion, '#1c1230');
}
