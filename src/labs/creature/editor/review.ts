/** What the editor has to say about a drawing. */
import type { Body } from '../model/body/body';
import { type Fault, faultOf } from '../model/body/check';
import { idleMuscles } from '../model/body/leverage';
import type { Objective } from '../model/settings';

export interface Review {
  /** Keeps the body from being trained. */
  readonly fault: Fault | null;
  readonly warnings: readonly Fault[];
}

export function reviewOf(body: Body, task: Objective): Review {
  const { rigid, straight } = idleMuscles(body);
  const idle = (parts: readonly number[], why: string): Fault[] => {
    const who = parts.length === 1 ? `Muscle ${parts[0]} has` : `${parts.length} muscles have`;
    return parts.length === 0 ? [] : [{ message: `${who} no leverage ${why}`, parts }];
  };
  const footless = task !== 'swim' && body.muscles.length > 0 && !body.joints.some(({ foot }) => foot);
  return {
    fault: faultOf(body),
    warnings: [
      ...idle(rigid, 'inside a rigid frame, such as a triangle. Open the frame, or move the muscle.'),
      ...idle(straight, 'along a straight line. Move a joint to make a bend.'),
      ...(task === 'run' ? limpNecks(body) : []),
      ...(footless
        ? [{ message: 'It has no feet, so it will drag on the floor. Mark some with Foot.', parts: [] }]
        : []),
    ],
  };
}

/** A head on the end of a bone that no muscle works swings down, and under the head rule that ends the run. */
function limpNecks({ joints, bones, muscles }: Body): Fault[] {
  const worked = new Set(muscles.flatMap(({ from, to }) => [from, to]));
  const parts = joints
    .filter(({ head }) => head)
    .map(({ id }) => bones.filter(({ from, to }) => from === id || to === id))
    .flatMap((necks) => (necks.length === 1 && !worked.has(necks[0].id) ? necks[0].id : []));
  const message = 'Nothing holds the head up. Give its bone a muscle, or brace it with a second bone.';
  return parts.length === 0 ? [] : [{ message, parts }];
}

/** Whether two drawings differ only in the ids that they have used up. */
export function sameDrawing(a: Body, b: Body): boolean {
  const spell = ({ name, joints, bones, muscles }: Body): string => JSON.stringify([name, joints, bones, muscles]);
  return spell(a) === spell(b);
}
