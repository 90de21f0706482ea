/** A body as it is drawn: metres, x to the right and y up. */
import { JOINT_RADIUS } from '../physics/constants';

export interface Joint {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly foot: boolean;
  readonly head: boolean;
}

/** A bone joins two joints, and a muscle the midpoints of two bones. `from` and `to` are ids. */
export interface Link {
  readonly id: number;
  readonly from: number;
  readonly to: number;
}

export interface Body {
  readonly name: string;
  readonly joints: readonly Joint[];
  readonly bones: readonly Link[];
  readonly muscles: readonly Link[];
  /** Above every id that the body has ever had. Brains are connected by id, so none is used twice. */
  readonly nextId: number;
}

export function byId<T extends { readonly id: number }>(parts: readonly T[]): (id: number) => T {
  const map = new Map(parts.map((part) => [part.id, part]));
  return (id) => map.get(id) as T;
}

export function gap(a: Pick<Joint, 'x' | 'y'>, b: Pick<Joint, 'x' | 'y'>): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** The distance between the two furthest joints. */
export function bodyLength({ joints }: Body): number {
  let longest = 0;
  for (const a of joints) for (const b of joints) longest = Math.max(longest, gap(a, b));
  return longest;
}

export function boneLengths({ joints, bones }: Body): number[] {
  const joint = byId(joints);
  return bones.map(({ from, to }) => gap(joint(from), joint(to)));
}

/** Centred on x = 0, with its lowest joint resting on the floor. One that began inside the floor would be catapulted. */
export function stood(body: Body): Body {
  const xs = body.joints.map(({ x }) => x);
  const middle = (Math.min(...xs) + Math.max(...xs)) / 2;
  const lowest = Math.min(...body.joints.map(({ y }) => y));
  const joints = body.joints.map((joint) => ({ ...joint, x: joint.x - middle, y: joint.y - lowest + JOINT_RADIUS }));
  return { ...body, joints };
}

/** Bodies are stored to the millimetre, so that a file, a link and the editor all hold the same one. */
export function toMillimetre(metres: number): number {
  return Math.round(metres * 1000) / 1000 + 0;
}

/** The joint that two bones share, with the far end of each. Null if they share none. */
export function hingeOf(a: Link, b: Link): { pivot: number; first: number; second: number } | null {
  const pivot = [a.from, a.to].find((end) => end === b.from || end === b.to);
  if (pivot === undefined) return null;
  return { pivot, first: a.from === pivot ? a.to : a.from, second: b.from === pivot ? b.to : b.from };
}

/** The sine of the angle at `pivot`, from `first` anticlockwise to `second`. */
export function bendOf(pivot: Joint, first: Joint, second: Joint): number {
  const cross = (first.x - pivot.x) * (second.y - pivot.y) - (first.y - pivot.y) * (second.x - pivot.x);
  return cross / (gap(first, pivot) * gap(second, pivot));
}

/** Whether two drawings differ only in the ids that they have used up. */
export function sameDrawing(a: Body, b: Body): boolean {
  const spell = ({ name, joints, bones, muscles }: Body): string => JSON.stringify([name, joints, bones, muscles]);
  return spell(a) === spell(b);
}
