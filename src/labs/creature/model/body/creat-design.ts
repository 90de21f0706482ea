/** A design from Keiwan Donyagard's Evolution, as all three `.creat` formats hold it, and the body that it becomes. */
import { plural } from '../../../../core/words';
import type { Link } from './body';
import { type Reading, repaired } from './repair';

export interface Design {
  readonly name: string;
  /** In the game's units, with y up. */
  readonly joints: readonly { id: number; x: number; y: number; weight: number; penalty: number }[];
  /** A `legacy` bone has twice the mass. */
  readonly bones: readonly (Link & { weight: number; wing: boolean; legacy: boolean })[];
  readonly muscles: readonly (Link & { strength: number; canExpand: boolean; label: string })[];
  readonly decorations: number;
  /** Blocks of a binary file that hold records of another kind. */
  readonly otherBlocks: number;
}

export const USUAL_STRENGTH = 1500;
const UNITS_PER_METRE = 5;
/** Feet drawn by hand are never quite level. A joint within this share of the height from the lowest is a foot too. */
const FOOT_BAND = 0.1;

export function bodyOfDesign(design: Design, fallbackName: string): Reading {
  const link = ({ id, from, to }: Link): Link => ({ id, from, to });
  const { body, notes } = repaired(
    {
      name: design.name.trim() || fallbackName,
      joints: design.joints.map(({ id, x, y, penalty }) => ({
        id,
        x: x / UNITS_PER_METRE,
        y: y / UNITS_PER_METRE,
        foot: false,
        head: penalty > 0,
      })),
      bones: design.bones.map(link),
      muscles: design.muscles.map(link),
      nextId: 0,
    },
    true,
  );
  const heights = body.joints.map(({ y }) => y);
  const ankle = Math.min(...heights) + FOOT_BAND * (Math.max(...heights) - Math.min(...heights));
  const joints = body.joints.map((joint) => ({ ...joint, foot: !joint.head && joint.y <= ankle }));
  return { body: { ...body, joints }, notes: [...omissions(design), ...notes] };
}

function omissions({ joints, bones, muscles, decorations, otherBlocks }: Design): string[] {
  const weighted = [...joints, ...bones].filter(({ weight }) => weight !== 1).length;
  const legacy = bones.filter((bone) => bone.legacy).length;
  const counts: [count: number, noun: string, sentence: (parts: string) => string][] = [
    [bones.filter(({ wing }) => wing).length, 'wing', (parts) => `Left out ${parts}: a wing is a plain bone here.`],
    [decorations, 'decoration', (parts) => `Left out ${parts}.`],
    [otherBlocks, 'block', (parts) => `Left out ${parts} of other data, such as decorations.`],
    [weighted, 'part', (parts) => `Left out the weight of ${parts}.`],
    [legacy < bones.length ? legacy : 0, 'bone', (parts) => `Left out the doubled weight of ${parts}.`],
    [
      muscles.filter(({ strength }) => strength !== USUAL_STRENGTH).length,
      'muscle',
      (parts) => `Left out the strength of ${parts}: one setting holds for all muscles here.`,
    ],
    [
      muscles.filter(({ canExpand }) => !canExpand).length,
      'muscle',
      (parts) => `${parts} could only pull. Here every muscle pushes too.`,
    ],
    [muscles.filter(({ label }) => label !== '').length, 'muscle', (parts) => `Left out the label of ${parts}.`],
  ];
  return counts.filter(([count]) => count > 0).map(([count, noun, sentence]) => sentence(plural(count, noun)));
}
