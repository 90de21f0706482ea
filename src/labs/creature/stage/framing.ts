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
import type { Recording } from '../model/recording';
import type { Objective } from '../model/settings';
import { CELL, type Course, cellAt, heightAt, topOf } from '../model/terrain/course';
import { anatomyOf } from './anatomy';
import { footingOf, outlineAt, sample } from './reel';

export interface Framing {
  readonly camera: Camera;
  readonly task: Objective;
  /** The stage's units to a metre. */
  readonly metre: number;
  /** Null on the flat floor and in water. */
  readonly course: Course | null;
  /** The y of the ground that the camera keeps to. */
  readonly base: number;
}

export type Take = Picture & Framing;

// All in the stage's units.
const LEAST_VIEW = { width: 420, height: 320 };
/** How much is in view below the floor, and kept free above the creature. */
const FOOTER = 66;
const HEADROOM = 62;
const BODY_SPAN = 195;
/** On a course more is in view, as the ground ahead may rise or fall. */
const ON_COURSE = { footer: 98, span: 172, behind: 0.38 };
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

/** The y of solid ground at an x, both in the stage's units. */
export function surfaceAt({ metre, course }: Pick<Framing, 'metre' | 'course'>, x: number): number {
  return -heightAt(course, x / metre) * metre;
}

/** The angle of the ground there, clockwise. */
export function tiltAt({ metre, course }: Pick<Framing, 'metre' | 'course'>, x: number): number {
  if (!course) return 0;
  const cell = cellAt(course, x / metre);
  return Math.atan2(topOf(course, cell, 0) - topOf(course, cell, 1), CELL);
}

/** The view of the floor with nobody on it. */
export function restingCamera({ width, height, pixelRatio }: Size): Camera {
  // 32 units are a whole number of device pixels, so that strips of scenery meet exactly.
  const fit = Math.min(width / LEAST_VIEW.width, height / LEAST_VIEW.height);
  const zoom = Math.max(Math.round(32 * fit * pixelRatio), 4) / 32 / pixelRatio;
  return { x: 0, y: FOOTER - height / zoom, width: width / zoom, height: height / zoom, zoom, lift: 0 };
}

/** Follows the first of `films`, and after its end the one that lasts longest. */
export function frame(films: readonly Recording[], task: Objective, time: number, size: Size): Framing {
  const rest = restingCamera(size);
  const [lead] = films;
  const last = films.reduce((a, b) => (b.frames > a.frames + LINGER ? b : a));
  const { course } = lead;
  const { footer, span, behind } = course ? ON_COURSE : { footer: FOOTER, span: BODY_SPAN, behind: BEHIND };
  const room = rest.height - footer - HEADROOM;
  const length = Math.max(anatomyOf(lead.body).length, anatomyOf(last.body).length);
  const widest = 0.8 * (task === 'swim' ? Math.min(rest.width, rest.height) : rest.width);
  const close = Math.max(span, Math.min(SPAN_PER_JOINT * lead.body.joints.length, widest)) / length;
  // A high leap shrinks the picture, but only so far: beyond that the camera rises.
  const metre = task === 'swim' ? close : clamp(room / footingOf(lead).peak, (0.55 * span) / length, close);

  const share = clamp((time - lead.frames - LINGER) / GLIDE, 0, 1);
  const eased = share * share * (3 - 2 * share);
  const [from, to] = [lead, last].map((film) => aim(film, time, 0.12 * (rest.height / metre)));
  const blend = (key: keyof typeof from): number => from[key] + (to[key] - from[key]) * eased;
  const middle = place({ metre }, { x: blend('x'), y: blend('y') });
  const x = middle.x - behind * rest.width;
  const scale = { task, metre, course };
  if (task === 'swim') return { camera: { ...rest, x, y: middle.y - rest.height / 2 }, ...scale, base: 0 };
  const base = -blend('level') * metre;
  const lift = Math.max(0, blend('top') * metre + base - room);
  // The tiles of a course meet exactly only on whole device pixels.
  const pixels = rest.zoom * size.pixelRatio;
  const snap = (length: number): number => (course ? Math.round(length * pixels) / pixels : length);
  return { camera: { ...rest, x: snap(x), y: snap(base + footer - rest.height - lift), lift }, ...scale, base };
}

/** A smoothed outline, which strays from the true one by less than `slack` metres however fast the body is, and its ground. */
function aim(film: Recording, time: number, slack: number): Record<'x' | 'y' | 'top' | 'level', number> {
  const now = outlineAt(film, time);
  const lag = { x: 0, y: 0, top: 0 };
  let [level, weights] = [0, 0];
  for (let offset = -SMOOTHING; offset <= SMOOTHING; offset += 2) {
    const weight = 1 + Math.cos((Math.PI * offset) / SMOOTHING);
    const then = outlineAt(film, time + offset);
    lag.x += weight * (then.x - now.x);
    lag.y += weight * (then.y - now.y);
    lag.top += weight * (then.top - now.top);
    level += weight * sample(film, footingOf(film).levels, time + offset);
    weights += weight;
  }
  const eased = (key: keyof typeof lag): number => now[key] + slack * Math.tanh(lag[key] / weights / slack);
  return { x: eased('x'), y: eased('y'), top: eased('top'), level: Math.min(level / weights, eased('y')) };
}
