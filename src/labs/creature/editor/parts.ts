/** Where the parts of a drawing lie. */
import { clamp } from '../../../core/maths';
import type { Vec2 } from '../../../core/vec2';
import { type Body, byId, gap } from '../model/body/body';

export type Kind = 'joint' | 'bone' | 'muscle';

/** Any part, as a line from `a` to `b`. A joint's has no length. */
export interface Part {
  readonly id: number;
  readonly kind: Kind;
  readonly a: Vec2;
  readonly b: Vec2;
}

export function partsOf(body: Body): Part[] {
  const joint = byId(body.joints);
  const joints = body.joints.map(({ id, x, y }): Part => {
    return { id, kind: 'joint', a: { x, y }, b: { x, y } };
  });
  const bones = body.bones.map(({ id, from, to }): Part => {
    return { id, kind: 'bone', a: joint(from), b: joint(to) };
  });
  const bone = byId(bones);
  const muscles = body.muscles.map(({ id, from, to }): Part => {
    return { id, kind: 'muscle', a: middleOf(bone(from)), b: middleOf(bone(to)) };
  });
  return [...joints, ...bones, ...muscles];
}

export function middleOf({ a, b }: Part): Vec2 {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** The nearest joint within `reach` metres, or else the nearest line. Where joints compete, a line must be nearer. */
export function partAt(parts: readonly Part[], at: Vec2, reach: number): Part | null {
  const lineReach = parts.some(({ kind }) => kind === 'joint') ? reach * 0.6 : reach;
  const near = parts
    .map((part) => ({ part, distance: gap(nearestOn(part, at), at) }))
    .filter(({ part, distance }) => distance <= (part.kind === 'joint' ? reach : lineReach))
    .sort((one, other) => one.distance - other.distance)
    .map(({ part }) => part);
  return near.find(({ kind }) => kind === 'joint') ?? near[0] ?? null;
}

function nearestOn({ a, b }: Part, at: Vec2): Vec2 {
  const [x, y] = [b.x - a.x, b.y - a.y];
  const share = clamp(((at.x - a.x) * x + (at.y - a.y) * y) / (x * x + y * y || 1), 0, 1);
  return { x: a.x + share * x, y: a.y + share * y };
}

/** The middle and the size of the box round some points. */
export function boxOf(points: readonly Vec2[]): Vec2 & { width: number; height: number } {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (bottom + top) / 2, width: right - left, height: top - bottom };
}
