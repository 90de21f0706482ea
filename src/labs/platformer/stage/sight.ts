/** The two windows of `vision`. They cover the same tiles, so one frame holds both: squares for ground, rings for enemies. */
import { TILE } from '../../../core/platform/constants';
import type { Vec2 } from '../../../core/vec2';
import { RING } from '../../../render/canvas/shapes';
import type { Shot } from '../../../render/canvas/shot';
import type { Moment } from '../model/agent/attempt';
import { SIGHT_CELLS, SIGHT_SIZE } from '../model/sensors/ranges';
import { VISION_NAMES, windowCorner } from '../model/sensors/vision';
import { drawReading, overhead, senseColours } from './senses';

const SIDE = SIGHT_SIZE * TILE;

/** `decided` is where the player was at its last decision, which is when it looked. See also `drawSenses`. */
export function drawSight(
  shot: Shot,
  { game, sensors }: Moment,
  { feet, decided }: { readonly feet: Vec2; readonly decided: Vec2 },
  showAll: boolean,
  highlight: number | null,
): void {
  const { world, camera, theme } = shot;
  const { ink, enemy } = senseColours(theme);
  const corner = windowCorner({ ...game.player, position: decided });
  const origin = { x: corner.column * TILE, y: corner.row * TILE };
  const thin = Math.max(1, 1 / camera.zoom);
  const cellAt = (sensor: number): Vec2 => ({
    x: origin.x + Math.floor((sensor % SIGHT_CELLS) / SIGHT_SIZE) * TILE,
    y: origin.y + (sensor % SIGHT_SIZE) * TILE,
  });
  const outline = (colour: string, { x, y }: Vec2, side: number, weight: number, alpha: number): void => {
    for (const far of [0, side - weight]) {
      world.box(colour, x, y + far, side, weight, alpha);
      world.box(colour, x + far, y + weight, weight, side - 2 * weight, alpha);
    }
  };

  if (showAll) {
    const strength = highlight === null ? 1 : 0.45;
    for (let line = TILE; line < SIDE; line += TILE) {
      world.box(ink, origin.x + line, origin.y, thin, SIDE, 0.16 * strength);
      world.box(ink, origin.x, origin.y + line, SIDE, thin, 0.16 * strength);
    }
    outline(ink, origin, SIDE, 1.5 * thin, 0.7 * strength);
    for (let cell = 0; cell < SIGHT_CELLS; cell++) {
      const { x, y } = cellAt(cell);
      if (sensors[cell]) {
        world.box('#ffffff', x + 3, y + 3, TILE - 6, TILE - 6, 0.3 * strength);
        outline('#ffffff', { x: x + 3, y: y + 3 }, TILE - 6, 1.5 * thin, 0.9 * strength);
      }
      if (sensors[SIGHT_CELLS + cell]) {
        world.box(enemy, x, y, TILE, TILE, 0.25 * strength);
        world.put(RING, x + TILE / 2, y + TILE / 2, { tint: enemy, alpha: strength, scale: 2.6 });
      }
    }
  }
  if (highlight === null || highlight >= sensors.length) return;
  let above = overhead(feet);
  if (highlight < 2 * SIGHT_CELLS) {
    const cell = cellAt(highlight);
    outline(highlight < SIGHT_CELLS ? ink : enemy, cell, TILE, 3.2 * thin, 1);
    above = { x: cell.x + TILE / 2, y: cell.y };
  }
  drawReading(shot, above, VISION_NAMES[highlight], sensors[highlight]);
}
