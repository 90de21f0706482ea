/**
 * Where the camera is. The world is drawn in the stage's units, with y down and the floor at 0, and a scene chooses how
 * many make a metre. So the art keeps its size whatever the size of the body.
 */
import { clamp } from '../../../core/maths';
import type { Vec2 } from '../../../core/vec2';
import type { Camera } from '../../../render/canvas/camera';
import type { Size } from '../../../render/canvas/host';
import type { Picture } from '../../../render/canvas/shot';
import { JOINT_RADIUS } from '../model/physics/constants';
import type { Film } from '../model/recording';
import type { Objective } from '../model/settings';
import { anatomyOf } from './anatomy';
import { outlineAt, reelOf } from './reel';

export interface Framing {
  readonly camera: Camera;
  readonly task: Objective;
  /** The stage's units to a metre. */
  readonly metre: number;
}

export type Take = Picture & Framing;

// All in the stage's units.
const LEAST_VIEW = { width: 420, height: 320 };
/** How much is in view below the floor, and kept free above the creature. */
const FOOTER = 66;
const HEADROOM = 62;
const BODY_SPAN = 195;
/** A body of many joints is drawn larger, as far as the view allows. */
const SPAN_PER_JOINT = 10;
/** A joint that touches the floor is drawn this far above it. */
const SOLE = 6;
/** The share of the view that is behind the creature. */
const BEHIND = 0.45;
/** The camera is a weighted mean over this many frames each way. It has no memory, so any frame can be drawn alone. */
const SMOOTHING = 32;
/** Frames for which the camera stays on the champion's end, and then takes to reach whoever lasts longest. */
const LINGER = 30;
const GLIDE = 40;

export function place({ metre }: Pick<Framing, 'metre'>, { x, y }: Vec2): Vec2 {
  return { x: x * metre, y: (JOINT_RADIUS - y) * metre - SOLE };
}

/** The view of the floor with nobody on it. */
export function restingCamera({ width, height, pixelRatio }: Size): Camera {
  // 32 units are a whole number of device pixels, so that strips of scenery meet exactly.
  const fit = Math.min(width / LEAST_VIEW.width, height / LEAST_VIEW.height);
  const zoom = Math.max(Math.round(32 * fit * pixelRatio), 4) / 32 / pixelRatio;
  return { x: 0, y: FOOTER - height / zoom, width: width / zoom, height: height / zoom, zoom, lift: 0 };
}

/** Follows the first of `films`, and after its end the one that lasts longest. */
export function frame(films: readonly Film[], task: Objective, time: number, size: Size): Framing {
  const rest = restingCamera(size);
  const [lead] = films;
  const last = films.reduce((a, b) => (b.frames > a.frames + LINGER ? b : a));
  const room = rest.height - FOOTER - HEADROOM;
  const length = Math.max(anatomyOf(lead.body).length, anatomyOf(last.body).length);
  const widest = 0.8 * (task === 'swim' ? Math.min(rest.width, rest.height) : rest.width);
  const close = Math.max(BODY_SPAN, Math.min(SPAN_PER_JOINT * lead.body.joints.length, widest)) / length;
  // A high leap shrinks the picture, but only so far: beyond that the camera rises.
  const metre = task === 'swim' ? close : clamp(room / reelOf(lead).peak, (0.55 * BODY_SPAN) / length, close);

  const share = clamp((time - lead.frames - LINGER) / GLIDE, 0, 1);
  const eased = share * share * (3 - 2 * share);
  const [from, to] = [lead, last].map((film) => aim(film, time, 0.12 * (rest.height / metre)));
  const blend = (key: 'x' | 'y' | 'top'): number => from[key] + (to[key] - from[key]) * eased;
  const middle = place({ metre }, { x: blend('x'), y: blend('y') });
  const x = middle.x - BEHIND * rest.width;
  if (task === 'swim') return { camera: { ...rest, x, y: middle.y - rest.height / 2 }, task, metre };
  const lift = Math.max(0, blend('top') * metre - room);
  return { camera: { ...rest, x, y: rest.y - lift, lift }, task, metre };
}

/** A smoothed outline, which strays from the true one by less than `slack` metres however fast the body is. */
function aim(film: Film, time: number, slack: number): ReturnType<typeof outlineAt> {
  const now = outlineAt(film, time);
  const lag = { x: 0, y: 0, top: 0 };
  let weights = 0;
  for (let offset = -SMOOTHING; offset <= SMOOTHING; offset += 2) {
    const weight = 1 + Math.cos((Math.PI * offset) / SMOOTHING);
    const then = outlineAt(film, time + offset);
    lag.x += weight * (then.x - now.x);
    lag.y += weight * (then.y - now.y);
    lag.top += weight * (then.top - now.top);
    weights += weight;
  }
  const eased = (key: keyof typeof lag): number => now[key] + slack * Math.tanh(lag[key] / weights / slack);
  return { x: eased('x'), y: eased('y'), top: eased('top') };
}
