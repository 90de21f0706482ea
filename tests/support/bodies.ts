import fc from 'fast-check';
import { integer, pick, stream } from '../../src/core/rng';
import { type Body, toMillimetre } from '../../src/labs/creature/model/body/body';
import { faultOf } from '../../src/labs/creature/model/body/check';

interface Shape {
  /** The range of a bone's length along each axis, in metres. */
  reach?: number;
  /** Bones beyond those of a tree, and muscles, for each joint. */
  braces?: number;
  muscles?: number;
}

/** A random tree of bones with some braces, and muscles between any two bones. */
export function randomBody(seed: number, size: number, { reach = 0.6, braces = 0.3, muscles = 1 }: Shape = {}): Body {
  const rng = stream(seed);
  for (;;) {
    let nextId = 0;
    const joints = [{ id: nextId++, x: 0, y: 0, foot: true, head: false }];
    const bones = [];
    const near = (at: number) => toMillimetre(at + Math.sign(rng() - 0.5) * (0.04 + rng() * reach));
    while (joints.length < size) {
      const from = pick(rng, joints);
      const mark = integer(rng, 0, 5);
      joints.push({ id: nextId++, x: near(from.x), y: near(from.y), foot: mark < 2, head: mark === 5 });
      bones.push({ id: nextId++, from: from.id, to: joints.at(-1).id });
    }
    for (let count = 0; count < braces * size; count++) {
      const [a, b] = [pick(rng, joints), pick(rng, joints)];
      const taken = bones.some(({ from, to }) => [from, to].includes(a.id) && [from, to].includes(b.id));
      if (!taken && Math.hypot(a.x - b.x, a.y - b.y) > 0.05) bones.push({ id: nextId++, from: a.id, to: b.id });
    }
    const pairs = Array.from({ length: Math.ceil(muscles * size) }, () => [pick(rng, bones).id, pick(rng, bones).id]);
    const links = pairs.filter(([from, to]) => from !== to).map(([from, to]) => ({ id: nextId++, from, to }));
    const body = { name: 'Random', joints, bones, muscles: links, nextId };
    if (!faultOf(body)) return body;
  }
}

export function anyBody(mostJoints: number, shape?: Shape): fc.Arbitrary<Body> {
  return fc
    .tuple(fc.nat(), fc.integer({ min: 3, max: mostJoints }))
    .map(([seed, size]) => randomBody(seed, size, shape));
}
