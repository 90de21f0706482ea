/** What is drawn on the level: checkpoints, trails, her memory, and the status that she is at. */
import { TILE } from '../../../core/platform/constants';
import { tileOf } from '../../../core/platform/world';
import type { Vec2 } from '../../../core/vec2';
import { type Art, line, oval, sheet, slab } from '../../../render/canvas/art';
import { sees } from '../../../render/canvas/camera';
import type { Shot } from '../../../render/canvas/shot';
import { feetAt } from '../../../render/figures/track';
import { SMALL_BADGES } from '../../../render/overlays/badges';
import { ZONE_COLOURS } from '../colours';
import type { Attempt } from '../model/attempt';
import { bestActions, type Memory } from '../model/learners';
import type { Zone } from '../model/level';
import { type Action, JUMP, LEFT, RIGHT } from '../model/move';
import { type StatusCode, statusOf } from '../model/status';

const WHITE = '#ffffff';
const DARK = '#23203a';
const TURNS: Record<Action, number> = { [RIGHT]: 0, [LEFT]: Math.PI, [JUMP]: -Math.PI / 2 };
/** Frames in each straight piece of a trail. */
const TRAIL_GAP = 4;
const STROKE_LENGTH = 16;
const STROKE: Art = {
  box: [-1, -2, STROKE_LENGTH + 2, 4],
  paint: (pen) => slab(pen, WHITE, [0, -0.8, STROKE_LENGTH, 1.6]),
};

const [SUCCESS, FAILURE, CHEVRON, BAR] = sheet(4, [-8, -8, 16, 16], (pen, index) => {
  if (index === 0) {
    oval(pen, DARK, 0, 0, 6.6);
    oval(pen, WHITE, 0, 0, 5.7);
    line(pen, DARK, 1.6, 'M-3.2 0 H3 M0.4 -2.8 3.2 0 0.4 2.8');
  } else if (index === 1) {
    for (const [colour, width] of [
      [DARK, 3.3],
      ['#ffd9d2', 1.7],
    ] as const)
      line(pen, colour, width, 'M-2 -2 2 2 M2 -2 -2 2');
  } else line(pen, WHITE, 2.6, index === 2 ? 'M-2.5 -5 2.5 0 -2.5 5' : 'M-5 0 H5');
});

const [FRAME, WALL_SIGN, EDGE_SIGN] = sheet(3, [-19, -19, 38, 38], (pen, index) => {
  if (index === 0) line(pen, WHITE, 2, 'M-15 -8 V-15 H-8 M8 -15 H15 V-8 M15 8 V15 H8 M-8 15 H-15 V8');
  else if (index === 1) slab(pen, WHITE, [-2, -13, 4, 26], 2);
  else line(pen, WHITE, 2.2, 'M-14 0 H0 V13 M-4 9 0 13 4 9');
});

/** Each kind has its own sign: the way that it pays for, or a bar. */
export function drawZones({ world, camera }: Shot, zones: readonly Zone[]): void {
  for (const { kind, x, y, width, height } of zones) {
    const [left, right] = [Math.max(x, tileOf(camera.x)), Math.min(x + width, tileOf(camera.x + camera.width) + 1)];
    const [top, bottom] = [Math.max(y, tileOf(camera.y)), Math.min(y + height, tileOf(camera.y + camera.height) + 1)];
    if (left >= right || top >= bottom) continue;
    world.box(ZONE_COLOURS[kind], left * TILE, top * TILE, (right - left) * TILE, (bottom - top) * TILE, 0.55);
    for (let column = left; column < right; column++) {
      const style = { scaleX: kind === 'negative' ? -1 : 1, alpha: 0.9 };
      world.put(kind === 'neutral' ? BAR : CHEVRON, (column + 0.5) * TILE, (bottom - 0.55) * TILE, style);
    }
  }
}

/** Older trails are fainter. Each ends in the badge of its ending. */
export function drawTrails({ world, camera, terrain }: Shot, trails: readonly Attempt[], tint: string): void {
  for (const [index, trail] of trails.entries()) {
    const alpha = 0.75 * 0.75 ** (trails.length - 1 - index);
    const middleAt = (frame: number): Vec2 => {
      const { x, y } = feetAt(trail, frame);
      return { x, y: Math.min(y - 14, terrain.sea - 8) };
    };
    for (let frame = 0; frame < trail.frames; frame += TRAIL_GAP) {
      const [from, to] = [middleAt(frame), middleAt(frame + TRAIL_GAP)];
      if (!sees(camera, from.x, from.y, TILE)) continue;
      const [across, down] = [to.x - from.x, to.y - from.y];
      const style = {
        scaleX: Math.hypot(across, down) / STROKE_LENGTH,
        rotation: Math.atan2(down, across),
        tint,
        alpha,
      };
      world.put(STROKE, from.x, from.y, style);
    }
    const end = middleAt(trail.frames);
    world.put(SMALL_BADGES[trail.ending], end.x, end.y, { alpha: Math.max(alpha, 0.4) });
  }
}

/** Under each tile: a row for facing right, and one for facing left. With an enemy ahead, the rows are overhead. */
export function drawMemory({ world, camera }: Shot, { successes, failures, values }: Memory): void {
  for (const code of Object.keys({ ...successes, ...failures, ...values }).map(Number)) {
    const { x: column, y: row, facesLeft, enemy } = statusOf(code);
    const [x, middle] = [column * TILE, (row + (enemy ? -1 : 1)) * TILE + (facesLeft ? 25 : 11)];
    if (!sees(camera, x, middle, TILE)) continue;
    const best = code in values ? bestActions(values[code]) : [];
    const action = best.length === 1 ? best[0] : successes[code];
    const crosses = failures[code]?.length ?? 0;
    let left = x + (TILE - (action ? 13 : 0) - 7 * crosses) / 2;
    if (action) world.put(SUCCESS, left + 6.5, middle, { rotation: TURNS[action] });
    left += action ? 13 : 0;
    for (let cross = 0; cross < crosses; cross++) world.put(FAILURE, left + 3.5 + 7 * cross, middle);
  }
}

/** Frames the status's tile, and shows what its sensors found. Returns the middle of that tile. */
export function drawStatus({ world }: Shot, code: StatusCode, tint: string): Vec2 {
  const status = statusOf(code);
  const [x, y] = [(status.x + 0.5) * TILE, (status.y + 0.5) * TILE];
  world.put(FRAME, x, y, { tint });
  for (const way of [-1, 1]) {
    if (way < 0 ? status.wallLeft : status.wallRight) world.put(WALL_SIGN, x + way * 21, y, { tint });
    if (way < 0 ? status.edgeLeft : status.edgeRight)
      world.put(EDGE_SIGN, x + way * TILE, y + 8, { tint, scaleX: way });
  }
  return { x, y };
}
