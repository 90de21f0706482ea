import type { Body } from '../../src/labs/creature/model/body/body';
import { addBone, addJoint, addMuscle, EMPTY_BODY, toggleMark } from '../../src/labs/creature/model/body/edits';

/**
 * A body from strokes through points in centimetres. The first stroke ends in the head. The next `legs` strokes get a
 * muscle at each joint. With none, the only muscle joins the second stroke to the third.
 */
export function sketch(name: string, strokes: readonly string[], legs: number): Body {
  let body: Body = { ...EMPTY_BODY, name };
  const added = ([grown, id]: readonly [Body, number]): number => {
    body = grown;
    return id;
  };
  const joints = new Map<string, number>();
  const jointAt = (point: string): number => {
    const [x, y] = point.split(',').map((centimetres) => Number(centimetres) / 100);
    if (!joints.has(point)) joints.set(point, added(addJoint(body, { x, y })));
    return joints.get(point) as number;
  };
  const lines = strokes.map((stroke) => stroke.split(' ').map(jointAt));
  const bones = lines.map((line) => line.slice(1).map((to, place) => added(addBone(body, line[place], to))));
  for (let leg = 1; leg <= legs; leg++) {
    const chain = [bones[0][Math.max(lines[0].indexOf(lines[leg][0]) - 1, 0)], ...bones[leg]];
    for (let place = 1; place < chain.length; place++) added(addMuscle(body, chain[place - 1], chain[place]));
  }
  if (legs === 0) added(addMuscle(body, bones[1][0], bones[2][0]));
  return toggleMark(body, lines[0].at(-1) as number, 'head');
}
