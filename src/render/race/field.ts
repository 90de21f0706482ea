/** The entrants of a race as a stage knows them: who leads at any time, and where the camera looks. */
import type { Vec2 } from '../../core/vec2';
import type { Art } from '../canvas/art';

export interface Contender {
  readonly name: string;
  readonly colour: string;
  /** In the end. Null for one who gets none. */
  readonly place: number | null;
  readonly score: number;
  /** Its last frame, and the sign of how it ended. */
  readonly frames: number;
  readonly badge: Art;
  progressAt(time: number): number;
  positionAt(frame: number): Vec2;
}

/** Frames for which the camera stays on one who has ended, and on anyone before it may leave. */
const LINGER = 36;
/** The share of its way to a new target that the camera has left after each frame. */
const GLIDE = 0.93;
/** Frames from the last one's end until the camera has come to rest on the winner. */
export const SETTLING = 100;

export function lastFrameOf(field: readonly Contender[]): number {
  return Math.max(...field.map(({ frames }) => frames));
}

export function scoreAt(contender: Contender, time: number): number {
  return time >= contender.frames ? contender.score : contender.progressAt(time);
}

/** The leader first. */
export function orderAt<C extends Contender>(field: readonly C[], time: number): C[] {
  return field.toSorted((a, b) => scoreAt(b, time) - scoreAt(a, time));
}

/**
 * The x and y that the camera looks at in each frame, worked out beforehand so that any frame can be drawn alone. It
 * follows the best of those who are still going, changes only for a lead of `margin`, and ends on the winner.
 */
export function chase(field: readonly Contender[], margin: number): Float32Array {
  const last = lastFrameOf(field);
  const path = new Float32Array(2 * (last + SETTLING + 1));
  const winner = field.find(({ place }) => place === 1) ?? field[0];
  let [target, since, x, y] = [orderAt(field, Math.min(LINGER, last))[0], 0, 0, 0];
  for (let frame = 0; frame <= last + SETTLING; frame++) {
    const best = orderAt(field, frame).find(({ frames }) => frames > frame) ?? winner;
    const isOver = frame > target.frames + LINGER || frame > last + LINGER / 2;
    const isPassed = frame > since + LINGER && scoreAt(best, frame) > scoreAt(target, frame) + margin;
    if (best !== target && (isOver || isPassed)) {
      const [from, to] = [target.positionAt(frame), best.positionAt(frame)];
      [target, since, x, y] = [best, frame, x + from.x - to.x, y + from.y - to.y];
    }
    const at = target.positionAt(frame);
    [x, y] = [x * GLIDE, y * GLIDE];
    path.set([at.x + x, at.y + y], 2 * frame);
  }
  return path;
}
