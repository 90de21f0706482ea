/** The JSON form of a `.creat` file. */
import * as v from 'valibot';
import { ID, listOf, NUMBER, SWITCH, shaped, TEXT } from '../../../../core/json-file';
import { type Design, USUAL_STRENGTH } from './creat-design';

const WEIGHT = v.nullish(NUMBER, 1);
const DESIGN = v.object({
  name: v.nullish(TEXT, ''),
  joints: listOf({ id: ID, x: NUMBER, y: NUMBER, weight: WEIGHT, penalty: v.nullish(NUMBER, 0) }),
  bones: listOf({
    id: ID,
    startJointID: ID,
    endJointID: ID,
    weight: WEIGHT,
    legacy: v.nullish(SWITCH, true),
    wing: v.nullish(SWITCH, false),
  }),
  muscles: listOf({
    id: ID,
    startBoneID: ID,
    endBoneID: ID,
    strength: v.nullish(NUMBER, USUAL_STRENGTH),
    canExpand: v.nullish(SWITCH, true),
    userID: v.nullish(TEXT, ''),
  }),
  decorations: v.nullish(v.array(v.unknown(), 'must be a list'), []),
});
const MARK = v.object({ bones: v.looseTuple([v.object({ startJointID: v.nonNullish(v.unknown()) })]) });

/** It has no version field, so it is known by how its bones name their ends. */
export function isJsonDesign(value: unknown): boolean {
  return v.is(MARK, value);
}

export function readJsonDesign(value: unknown): Design {
  const { name, joints, bones, muscles, decorations } = shaped('body', DESIGN, value);
  return {
    name,
    joints,
    bones: bones.map((bone) => ({ ...bone, from: bone.startJointID, to: bone.endJointID })),
    muscles: muscles.map((muscle) => ({
      ...muscle,
      from: muscle.startBoneID,
      to: muscle.endBoneID,
      label: muscle.userID,
    })),
    decorations: decorations.length,
    otherBlocks: 0,
  };
}
