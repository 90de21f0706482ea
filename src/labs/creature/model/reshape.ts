/** Body reshaping: a genome may move each joint from where it was drawn. */

import type { Trait } from '../../../core/neural/blueprint';
import type { GraphGenome } from '../../../core/neural/graph';
import { sum } from '../../../core/statistics';
import { type Body, bodyLength, boneLengths } from './body/body';
import { BODY_LIMITS } from './body/check';

/** No bone shrinks below this share of its drawn length, so a limb stays a limb. */
const LEAST_SHARE = 0.4;

/** Each is in body lengths. */
export function shapeTraits({ joints }: Body): Trait[] {
  const chance = Math.min(1 / joints.length, 0.25);
  return joints.flatMap(({ id }) =>
    Object.entries({ x: 'across', y: 'up' }).map(([axis, way]) => ({
      key: `${axis}${id}`,
      name: `shift ${way} of joint ${id}`,
      min: -0.5,
      max: 0.5,
      start: 0,
      chance,
      step: 0.03,
    })),
  );
}

/** With `lockLength`, the whole is scaled so that its bones add up to the drawn length. */
export function reshaped(body: Body, { traits }: GraphGenome, lockLength: boolean): Body {
  const drawn = boneLengths(body);
  const least = drawn.map((length) => Math.max(LEAST_SHARE * length, BODY_LIMITS.shortestBone));
  const size = bodyLength(body);
  const place = (reach: number, scale: number): Body => ({
    ...body,
    joints: body.joints.map((joint) => ({
      ...joint,
      x: scale * (joint.x + reach * (traits[`x${joint.id}`] ?? 0)),
      y: scale * (joint.y + reach * (traits[`y${joint.id}`] ?? 0)),
    })),
  });
  // A shape that would crush a bone is taken only part of the way.
  for (let tenths = 10; tenths > 0; tenths--) {
    const reach = (size * tenths) / 10;
    const lengths = boneLengths(place(reach, 1));
    const scale = lockLength ? sum(drawn) / sum(lengths) : 1;
    if (lengths.every((length, bone) => scale * length >= least[bone])) return place(reach, scale);
  }
  return body;
}
