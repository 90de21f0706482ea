/** A creature in the flesh. */
import { progressOf } from '../../../core/formula/progress';
import { clamp } from '../../../core/maths';
import type { Vec2 } from '../../../core/vec2';
import { cached, mix } from '../../../render/canvas/art';
import { drawDizziness } from '../../../render/figures/particles';
import type { Recording } from '../model/recording';
import { type Anatomy, anatomyOf } from './anatomy';
import {
  bearing,
  CROWN,
  distance,
  drawBall,
  drawPlate,
  drawRod,
  FACES,
  FIBRES,
  FIN,
  MOODS,
  type Mood,
  PAW,
  SPINDLE,
} from './flesh';
import { place, surfaceAt, type Take, tiltAt } from './framing';
import { jointAt, sample } from './reel';

/** A body at one moment, in the stage's units. */
export interface Pose {
  readonly recording: Recording;
  readonly anatomy: Anatomy;
  readonly girth: number;
  readonly points: readonly Vec2[];
  readonly radii: readonly number[];
}

export const PULL = '#e02d48';
export const PUSH = '#2f6fe8';
const SLACK = '#f7e3dc';
const SINEW = '#3a2038';
const OUTLINE = 1.5;
const SHADES = 8;
const BLINK_EVERY = 170;

const skinsOf = cached((colour: string) =>
  [colour, mix(colour, '#4a2a48', 0.42)].map((flesh, far) => ({
    flesh,
    edge: mix(flesh, '#24122a', 0.68),
    sheen: mix(flesh, '#ffffff', far ? 0.1 : 0.36),
    paw: mix(flesh, '#ffffff', far ? 0.4 : 0.8),
  })),
);

/** A shade is from `-SHADES`, a full push, to `SHADES`, a full pull. */
const muscleTints = cached((shade: number) => {
  const near = mix(SLACK, shade > 0 ? PULL : PUSH, Math.abs(shade) / SHADES);
  return [near, mix(near, '#4a2a48', 0.3)];
});

export function poseOf(take: Take, recording: Recording): Pose {
  const anatomy = anatomyOf(recording.body);
  const girth = clamp(anatomy.girth * take.metre, 1.5, 9);
  const radii = anatomy.joints.map(({ bulk }, joint) =>
    anatomy.faces.includes(joint) ? Math.max(bulk * girth, 1.8 * girth, 7) : bulk * girth,
  );
  const points = radii.map((radius, joint) => {
    const { x, y } = place(take, jointAt(recording, joint, take.time));
    // Flesh is thicker than the joint inside it, and must not sink into the floor.
    return { x, y: take.task === 'swim' ? y : Math.min(y, surfaceAt(take, x) + 2 - radius) };
  });
  return { recording, anatomy, girth, points, radii };
}

export function muscleEnds({ anatomy, points }: Pose, muscle: number): Vec2[] {
  const { from, to } = anatomy.muscles[muscle];
  return [anatomy.bones[from], anatomy.bones[to]].map((bone) => {
    const [a, b] = [points[bone.from], points[bone.to]];
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  });
}

export function drawFigure(take: Take, pose: Pose, colour: string, crowned: boolean): void {
  for (const far of [true, false]) {
    drawSide(take, pose, colour, far);
    for (const [muscle, span] of pose.anatomy.muscles.entries()) if (span.far === far) drawMuscle(take, pose, muscle);
  }
  for (const joint of pose.anatomy.faces) drawFace(take, pose, joint, crowned);
}

/** All outlines go under all flesh, so that the parts of one side melt into one shape. */
function drawSide(take: Take, pose: Pose, colour: string, far: boolean): void {
  const { world, task } = take;
  const { anatomy, points, radii, girth, recording } = pose;
  const skin = skinsOf(colour)[Number(far)];
  const bones = anatomy.bones.filter((bone) => bone.far === far);
  const joints = [...points.keys()].filter((joint) => anatomy.joints[joint].far === far);
  const neck = (joint: number): number => Math.min(radii[joint], 1.55 * girth);
  for (const [tint, grow] of [
    [skin.edge, OUTLINE],
    [skin.flesh, 0],
  ] as const) {
    if (grow === 0 && !far) {
      for (const plate of anatomy.plates)
        drawPlate(
          world,
          plate.map((joint) => points[joint]),
          tint,
        );
    }
    for (const { from, to } of bones)
      drawRod(world, points[from], points[to], neck(from) + grow, neck(to) + grow, tint);
    for (const joint of joints) drawBall(world, points[joint], radii[joint] + grow, tint);
  }
  for (const { from, to } of bones) drawRod(world, points[from], points[to], girth / 6, girth / 6, skin.sheen);
  for (const joint of joints) {
    const { foot, head } = recording.body.joints[joint];
    const { neighbours } = anatomy.joints[joint];
    const { x, y } = points[joint];
    const outward = bearing(points[neighbours[0]], points[joint]);
    const scale = Math.max(girth / 8, 0.4);
    if (head) continue;
    if (task === 'swim' && neighbours.length === 1) world.put(FIN, x, y, { scale, rotation: outward, tint: skin.paw });
    else if (foot) {
      // A paw lies flat on the floor, and hangs from its leg in the air.
      const aloft = task === 'swim' ? 1 : clamp((surfaceAt(take, x) - y - 6) / 24, 0, 1);
      const rotation = -Math.cos(outward) * aloft + tiltAt(take, x) * (1 - aloft);
      world.put(PAW, x, y, { scale, rotation, tint: skin.paw });
    } else drawBall(world, points[joint], 0.42 * girth, skin.sheen);
  }
}

/** It swells and reddens as it pulls, and thins and turns blue as it pushes. */
function drawMuscle({ world, time }: Take, pose: Pose, muscle: number): void {
  const { recording, anatomy, girth } = pose;
  // A mean over a few frames, as the force itself would flicker.
  let tension = 0;
  for (let offset = -2; offset <= 2; offset++) {
    tension += sample(recording, recording.tensions, time + offset, anatomy.muscles.length, muscle) / 5;
  }
  const effort = Math.sign(tension) * Math.sqrt(Math.abs(tension));
  const [a, b] = muscleEnds(pose, muscle);
  const [scaleX, rotation] = [distance(a, b) / 64, bearing(a, b)];
  const scale = (girth / 8) * (0.85 + (effort > 0 ? 0.55 : 0.3) * effort);
  const tint = muscleTints(Math.round(effort * SHADES))[Number(anatomy.muscles[muscle].far)];
  drawRod(world, a, b, girth / 5, girth / 5, SINEW);
  world.put(SPINDLE, a.x, a.y, { scale: scale + 0.22, scaleX, rotation, tint: SINEW });
  world.put(SPINDLE, a.x, a.y, { scale, scaleX, rotation, tint });
  world.put(FIBRES, a.x, a.y, { scale, scaleX, rotation });
  for (const end of [a, b]) drawBall(world, end, girth / 4, SINEW);
}

function drawFace(take: Take, { recording, anatomy, points, radii }: Pose, joint: number, crowned: boolean): void {
  const { world, time } = take;
  const [neck] = anatomy.joints[joint].neighbours;
  const [drawnNeck, drawnHead] = [neck, joint].map((at) => place(take, recording.body.joints[at]));
  const rotation = bearing(points[neck], points[joint]) - bearing(drawnNeck, drawnHead);
  const style = { rotation, scale: radii[joint] / 18 };
  const { x, y } = points[joint];
  const age = time - recording.frames;
  const ended: Mood = recording.ending !== 'timeout' ? 'dazed' : progressOf(recording) > 0 ? 'glad' : 'blinking';
  const mood = age >= 0 ? ended : time % BLINK_EVERY > BLINK_EVERY - 7 ? 'blinking' : 'awake';
  if (crowned && joint === anatomy.faces[0]) world.put(CROWN, x, y, style);
  world.put(FACES[MOODS.indexOf(mood)], x, y, style);
  if (mood === 'dazed') drawDizziness(take, { x, y: y - radii[joint] - 10 }, age);
}
