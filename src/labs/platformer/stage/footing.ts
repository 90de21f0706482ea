/** The sensor set `footing`: the arc, a bar on each spot that is clear to come down on, and the column that is pointed at. */
import { PLAYER_WIDTH, TILE } from '../../../core/platform/constants';
import type { Vec2 } from '../../../core/vec2';
import { DOT } from '../../../render/canvas/shapes';
import type { Shot } from '../../../render/canvas/shot';
import type { Moment } from '../model/agent/attempt';
import { FOOTING_NAMES, survey } from '../model/sensors/footing';
import { SPOT_GAP, SPOTS_BEHIND, STRIP_COUNT, STRIP_LENGTH, VIEW_BEHIND } from '../model/sensors/ranges';
import { drawReading, overhead, senseColours } from './senses';

const CLEAR = '#19c37d';
const FIRST_SPOT_SENSOR = (STRIP_COUNT - 1) * STRIP_LENGTH;

/** It is drawn as of this frame, though the agent looks only at a decision. See also `drawSenses`. */
export function drawFooting(
  shot: Shot,
  { game, sensors }: Moment,
  feet: Vec2,
  showAll: boolean,
  highlight: number | null,
): void {
  if (!showAll && highlight === null) return;
  const { world } = shot;
  const { ink, enemy } = senseColours(shot.theme);
  const { view, arc, spots } = survey(game);
  const middle = game.player.position.x + PLAYER_WIDTH / 2;
  for (const { x, y } of arc.points.slice(1)) world.put(DOT, x, y, { tint: arc.blocked ? enemy : ink, alpha: 0.8 });
  spots.forEach((surface, spot) => {
    const x = middle + (spot - SPOTS_BEHIND - 0.5) * SPOT_GAP;
    if (surface === null) return;
    world.box('#ffffff', x, surface - 7, SPOT_GAP, 7);
    world.box(CLEAR, x, surface - 5.5, SPOT_GAP, 4);
  });
  if (highlight === null || highlight >= sensors.length) return;
  const at = highlight % STRIP_LENGTH;
  const top = feet.y - 6 * TILE;
  if (highlight < FIRST_SPOT_SENSOR) world.box(ink, (view.firstColumn + at) * TILE, top, TILE, 14 * TILE, 0.2);
  else if (highlight < FIRST_SPOT_SENSOR + STRIP_LENGTH)
    world.box(enemy, middle + 2 * (at - VIEW_BEHIND) * SPOT_GAP - 1, top, 2, 14 * TILE, 0.8);
  drawReading(shot, overhead(feet), FOOTING_NAMES[highlight], sensors[highlight]);
}
