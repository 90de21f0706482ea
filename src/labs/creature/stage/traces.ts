/** What surrounds a creature: the ghosts of its generation, its shadow, and the dust and bubbles that it stirs up. */
import { clamp } from '../../../core/maths';
import type { Vec2 } from '../../../core/vec2';
import { scatter } from '../../../render/canvas/art';
import { sees } from '../../../render/canvas/camera';
import { RING } from '../../../render/canvas/shapes';
import { drawDust } from '../../../render/figures/particles';
import { speciesColour } from '../../../render/species-colours';
import type { CreatureScene } from '../model/types';
import { anatomyOf } from './anatomy';
import type { Pose } from './figure';
import { drawBall, drawRod } from './flesh';
import { place, surfaceAt, type Take, tiltAt } from './framing';
import { SHADOW } from './land';
import { jointAt, outlineAt } from './reel';

/** With a large body fewer ghosts are drawn, so that a frame costs about the same. */
const GHOST_BONES = 600;
/** Its reach to each side, in the stage's units. */
const JOINT_SHADOW = 24;
const DUST_FRAMES = 20;
/** A joint raises dust if it lands after so many frames in the air. */
const STEP_FRAMES = 5;
const MAX_PUFFS = 12;
const BUBBLE_FRAMES = 96;
const BUBBLE_EVERY = 6;

export function drawGhosts(take: Take, ghosts: CreatureScene['ghosts']): void {
  const { world, camera, time, metre, task } = take;
  let bonesLeft = GHOST_BONES;
  for (const [index, ghost] of ghosts.entries()) {
    const { bones, faces, length, girth } = anatomyOf(ghost.body);
    const middle = place(take, outlineAt(ghost, time));
    if (bonesLeft <= 0) return;
    bonesLeft -= bones.length;
    if (!sees(camera, middle.x, middle.y, length * metre)) continue;
    // Each has a lane of its own, further back on the track.
    const lane = task === 'swim' ? 0 : 1 + 9 * scatter(index, 21);
    const points = ghost.body.joints.map((_, joint) => {
      const { x, y } = place(take, jointAt(ghost, joint, time));
      return { x, y: y - lane };
    });
    const tint = speciesColour(ghost.species);
    const alpha = ghost.ending !== 'timeout' && time > ghost.frames ? 0.1 : 0.27;
    const radius = clamp(0.22 * girth * metre, 1, 1.6);
    for (const { from, to } of bones) drawRod(world, points[from], points[to], radius, radius, tint, alpha);
    const head = points[faces[0]];
    drawBall(world, head, 4.6 * radius, tint, 2.4 * alpha);
    drawBall(world, { x: head.x + 1.8 * radius, y: head.y - radius }, 1.3 * radius, '#ffffff', 3.4 * alpha);
  }
}

export function drawShadow(take: Take, { points }: Pose): void {
  const { world, course } = take;
  if (course) {
    for (const point of points) drawJointShadow(take, point);
    return;
  }
  const xs = points.map(({ x }) => x);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const near = 1 / (1 - Math.max(...points.map(({ y }) => y)) / 90);
  world.put(SHADOW, (left + right) / 2, 1, { scaleX: ((right - left + 40) * near) / 128, alpha: near });
}

/** On uneven ground each joint has its own, which narrows rather than hang over an edge. */
function drawJointShadow(take: Take, { x, y }: Vec2): void {
  const [ground, rotation] = [surfaceAt(take, x), tiltAt(take, x)];
  const liesFlat = (across: number): boolean =>
    Math.abs(surfaceAt(take, x + across) - ground - across * Math.tan(rotation)) < 4;
  let reach = JOINT_SHADOW;
  while (reach > 2 && !(liesFlat(reach) && liesFlat(-reach))) reach -= 2;
  const alpha = 0.75 / (1 + Math.max(ground - y, 0) / 30);
  take.world.put(SHADOW, x, ground + 1, { scaleX: reach / 64, scale: 0.9, rotation, alpha });
}

export function drawPuffs(take: Take, { recording }: Pose): void {
  const { touching, body, frames } = recording;
  const count = body.joints.length;
  let puffs = 0;
  const first = Math.max(Math.ceil(take.time - DUST_FRAMES), STEP_FRAMES + 1);
  for (let frame = first; frame <= Math.min(take.time, frames); frame++) {
    for (let joint = 0; joint < count; joint++) {
      let lands = touching[frame * count + joint] === 1;
      for (let ago = 1; lands && ago <= STEP_FRAMES; ago++) lands = touching[(frame - ago) * count + joint] === 0;
      if (!lands || puffs++ >= MAX_PUFFS) continue;
      const { x, y } = place(take, jointAt(recording, joint, frame));
      drawDust(take, { x, y: y + 8 }, (take.time - frame) / DUST_FRAMES);
    }
  }
}

/** They rise from where a joint was, and are larger the faster it moved. */
export function drawBubbles(take: Take, { recording }: Pose): void {
  const { world, time, metre } = take;
  const first = Math.max(Math.ceil((time - BUBBLE_FRAMES) / BUBBLE_EVERY), 1);
  for (let bubble = first; bubble * BUBBLE_EVERY <= Math.min(time, recording.frames); bubble++) {
    const frame = bubble * BUBBLE_EVERY;
    const joint = Math.floor(scatter(bubble, 22) * recording.body.joints.length);
    const [before, at] = [frame - 1, frame].map((then) => jointAt(recording, joint, then));
    const speed = Math.hypot(at.x - before.x, at.y - before.y) * metre;
    const { x, y } = place(take, at);
    const age = time - frame;
    const style = { scale: Math.min(0.25 + 0.3 * speed, 1.1), alpha: 0.8 * (1 - age / BUBBLE_FRAMES) };
    world.put(RING, x + 3 * Math.sin(age / 7 + bubble), y - 0.5 * age - 0.004 * age * age, style);
  }
}
