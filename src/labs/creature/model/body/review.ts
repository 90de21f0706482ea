/** What the editor and the command have to say about a drawing, and how each warning is mended. */
import { InputError } from '../../../../core/input-error';
import { listed } from '../../../../core/words';
import type { Objective } from '../settings';
import type { Body } from './body';
import { type Fault, faultOf, skeletonFault } from './check';
import { type Hinge, idleMuscles, looseHinges } from './leverage';
import { heightOf, limbsOf, lowJoints } from './limbs';
import {
  footing,
  withBends,
  withBraces,
  withFeet,
  withLeg,
  withMuscles,
  withMusclesMoved,
  withWalkingLegs,
} from './mends';
import { partName } from './names';

export interface Warning extends Fault {
  readonly kind: 'feet' | 'rigid' | 'straight' | 'head' | 'loose' | 'balance';
  /** What `mend` does, as a button says it. */
  readonly action: string;
  /** The body without this flaw. Throws an `InputError` if there is no room for that. */
  mend(): Body;
}

interface Mending {
  readonly body: Body;
  /** The warnings that were mended, and those that there was no room to mend. */
  readonly made: readonly Warning[];
  readonly left: readonly Warning[];
}

export interface Review {
  /** Keeps the body from being trained. */
  readonly fault: Fault | null;
  /** In the order in which they are best mended. */
  readonly warnings: readonly Warning[];
}

/** A body's middle must lie this share of its height inside what it stands on. */
const LEAST_FOOTING = 0.05;
const MOST_NAMED = 3;
/** One mend can call for another, but never for so many. */
const MOST_MENDS = 24;

export function reviewOf(body: Body, task: Objective): Review {
  if (skeletonFault(body)) return { fault: faultOf(body), warnings: [] };
  const warnings = [
    ...(task === 'swim' ? [] : footless(body)),
    ...idle(body),
    ...loose(body, task),
    ...(task === 'run' ? unbalanced(body) : []),
  ];
  return { fault: faultOf(body), warnings };
}

/** The body with every mend that there is room for. With none to make, it is the same object. */
export function mended(body: Body, task: Objective, made: readonly Warning[] = []): Mending {
  const { warnings } = reviewOf(body, task);
  for (const warning of made.length < MOST_MENDS ? warnings : []) {
    const next = tryMend(warning.mend);
    if (next) return mended(next, task, [...made, warning]);
  }
  return { body, made, left: warnings };
}

/** Null if there is no room for it. */
export function tryMend(mend: () => Body): Body | null {
  try {
    return mend();
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** As in "The front shin and tail bone", or "5 bones". */
function subject(body: Body, ids: readonly number[], noun: string): string {
  return ids.length > MOST_NAMED ? `${ids.length} ${noun}s` : `The ${listed(ids.map((id) => partName(body, id)))}`;
}

function footless(body: Body): Warning[] {
  if (body.bones.length < 2 || body.joints.some(({ foot }) => foot)) return [];
  const message = 'It has no feet, so it will drag on the floor.';
  const mend = (): Body => tryMend(() => withWalkingLegs(body)) ?? withFeet(body);
  return [{ kind: 'feet', message, parts: [], action: 'Add feet and leg muscles', mend }];
}

function idle(body: Body): Warning[] {
  const { rigid, straight } = idleMuscles(body);
  const who = (ids: readonly number[]): string =>
    `${subject(body, ids, 'muscle')} ${ids.length > 1 ? 'have' : 'has'} no leverage`;
  const locked = rigid.length === body.muscles.length ? ', so no muscle can move the body' : '';
  const caught = body.muscles.filter(({ id }) => rigid.includes(id));
  const warnings: Warning[] = [
    {
      kind: 'rigid',
      message: `${who(rigid)} inside a rigid frame${locked || ', such as a triangle'}.`,
      parts: rigid,
      action: rigid.length > 1 ? 'Free the muscles' : 'Free the muscle',
      mend: () => withMusclesMoved(body, caught),
    },
    {
      kind: 'straight',
      message: `${who(straight)} along a straight line.`,
      parts: straight,
      action: 'Make a bend',
      mend: () => withBends(body),
    },
  ];
  return warnings.filter(({ parts }) => parts.length > 0);
}

/** A loose neck swings down, and under the head rule that ends the run. */
function loose(body: Body, task: Objective): Warning[] {
  const necks = limbsOf(body).flatMap(({ kind, bones }) => (kind === 'neck' && task === 'run' ? bones : []));
  const inNeck = ({ limb }: Hinge): boolean => necks.some(({ id }) => id === limb);
  const hinges = looseHinges(body);
  const limp = hinges.filter(inNeck).map(({ limb }) => limb);
  const swinging = [...new Set(hinges.filter((hinge) => !inNeck(hinge)).map(({ limb }) => limb))];
  const warnings: Warning[] = [
    {
      kind: 'head',
      message: 'Nothing holds the head up.',
      parts: limp,
      action: 'Hold the head up',
      mend: () => withBraces(body, inNeck),
    },
    {
      kind: 'loose',
      message: `${subject(body, swinging, 'bone')} can swing freely, with no muscle.`,
      parts: swinging,
      action: 'Add muscles',
      mend: () => withMuscles(body, (hinge) => !inNeck(hinge)),
    },
  ];
  return warnings.filter(({ parts }) => parts.length > 0);
}

function unbalanced(body: Body): Warning[] {
  const { rear, front } = footing(body);
  if (body.muscles.length === 0 || Math.min(rear, front) >= LEAST_FOOTING * heightOf(body)) return [];
  const message = `It has too little to stand on, and will topple ${front <= rear ? 'forwards' : 'backwards'}.`;
  const parts = lowJoints(body).map(({ id }) => id);
  return [{ kind: 'balance', message, parts, action: 'Add a leg', mend: () => withLeg(body) }];
}
