/** What the stage works out from a film, once, and how it reads the film between frames. In metres, with y up. */
import { clamp } from '../../../core/maths';
import type { Vec2 } from '../../../core/vec2';
import type { Film, Recording } from '../model/recording';
import { levelAt } from '../model/terrain/course';

interface Hop {
  /** The frame of its peak. */
  readonly frame: number;
  readonly height: number;
}

interface Reel {
  /** For each frame, the x and y of the middle of the joints, and the y of the highest. */
  readonly outline: Float32Array;
  /** Each unbroken rise of the score. In a jump trial, that is a hop. */
  readonly hops: readonly Hop[];
}

/** Makes something once for each object, and lets go of it with the object. */
export function oncePer<Key extends object, Made>(make: (key: Key) => Made): (key: Key) => Made {
  const made = new WeakMap<Key, Made>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Made;
  };
}

export const reelOf = oncePer(({ body, poses, scores, frames }: Film): Reel => {
  const count = body.joints.length;
  const outline = new Float32Array(3 * (frames + 1));
  const hops: Hop[] = [];
  let banked = 0;
  for (let frame = 0; frame <= frames; frame++) {
    let [x, y, top] = [0, 0, Number.NEGATIVE_INFINITY];
    for (let at = 2 * frame * count; at < 2 * (frame + 1) * count; at += 2) {
      x += poses[at];
      y += poses[at + 1];
      top = Math.max(top, poses[at + 1]);
    }
    outline.set([x / count, y / count, top], 3 * frame);
    if (scores[frame] > banked && !(scores[frame + 1] > scores[frame])) {
      hops.push({ frame, height: scores[frame] - banked });
      banked = scores[frame];
    }
  }
  return { outline, hops };
});

/** How a body lay to the ground. */
export const footingOf = oncePer((recording: Recording) => {
  const { body, poses, frames, course } = recording;
  const count = body.joints.length;
  /** For each frame: the mean level under the joints, less the depth of the one that is deepest in a gap. */
  const levels = new Float32Array(frames + 1);
  /** The greatest height of a joint over that. */
  let peak = 0;
  for (let frame = 0; frame <= frames; frame++) {
    let [level, sunk] = [0, 0];
    for (let at = 2 * frame * count; at < 2 * (frame + 1) * count; at += 2) {
      const under = levelAt(course, poses[at]);
      level += under / count;
      sunk = Math.max(sunk, under - poses[at + 1]);
    }
    levels[frame] = level - sunk;
    peak = Math.max(peak, outlineAt(recording, frame).top - levels[frame]);
  }
  return { levels, peak };
});

/** One field of a list that has `stride` numbers for each of a film's frames. Outside the film, its ends hold. */
export function sample(film: Film, list: ArrayLike<number>, time: number, stride = 1, field = 0): number {
  const at = clamp(time, 0, film.frames);
  const before = Math.floor(at);
  const from = list[before * stride + field];
  return at === before ? from : from + (list[(before + 1) * stride + field] - from) * (at - before);
}

export function jointAt(film: Film, joint: number, time: number): Vec2 {
  const stride = 2 * film.body.joints.length;
  return {
    x: sample(film, film.poses, time, stride, 2 * joint),
    y: sample(film, film.poses, time, stride, 2 * joint + 1),
  };
}

export function outlineAt(film: Film, time: number): Vec2 & { readonly top: number } {
  const { outline } = reelOf(film);
  const field = (index: number): number => sample(film, outline, time, 3, index);
  return { x: field(0), y: field(1), top: field(2) };
}

export function scoreAt(film: Film, time: number): number {
  return sample(film, film.scores, time);
}
