/**
 * Each tool is a machine of two states. With nothing held, a press calls `take`. With a spot held, the next press calls
 * `join`. A drag is both at once, so mouse, touch and keyboard share every rule.
 */
import { InputError } from '../../../core/input-error';
import type { Vec2 } from '../../../core/vec2';
import type { IconName } from '../../../ui/controls/Icon';
import type { Body } from '../model/body/body';
import {
  type Added,
  addBone,
  addJoint,
  addMuscle,
  movePart,
  removePart,
  splitBone,
  toggleMark,
} from '../model/body/edits';
import { type Kind, type Part, partsOf } from './parts';

/** A place on the board, snapped, and the part there that the tool can work on. */
export interface Spot extends Vec2 {
  readonly part: Part | null;
}

export interface Outcome {
  readonly body: Body;
  readonly held?: Spot;
}

interface Tool {
  readonly label: string;
  readonly icon: IconName;
  readonly key: string;
  readonly worksOn: readonly Kind[];
  /** Whether it acts on empty space. With the others, a drag from there pans. */
  readonly draws?: boolean;
  readonly hint: string;
  take(body: Body, spot: Spot): Outcome;
  readonly holding?: {
    readonly worksOn: readonly Kind[];
    readonly hint: string;
    join(body: Body, from: Spot, to: Spot): Outcome;
  };
}

export type ToolName = 'bone' | 'muscle' | 'move' | 'foot' | 'head' | 'delete';

export const TOOLS: Readonly<Record<ToolName, Tool>> = {
  bone: {
    label: 'Bone',
    icon: 'bone',
    key: 'B',
    worksOn: ['joint', 'bone'],
    draws: true,
    hint: 'Drag to draw a bone. Start from a joint to grow a limb; close a triangle to make it stiff.',
    take: (body, spot) => holdingJoint(jointAt(body, spot)),
    holding: {
      worksOn: ['joint', 'bone'],
      hint: 'Choose where the bone ends. To stop, choose the same joint again or press Escape.',
      join(body, from, to) {
        if (from.part && from.part.id === to.part?.id) return { body };
        const [begun, start] = jointAt(body, from);
        const [ended, end] = jointAt(begun, to);
        return holdingJoint([addBone(ended, start, end)[0], end]);
      },
    },
  },
  muscle: {
    label: 'Muscle',
    icon: 'muscle',
    key: 'M',
    worksOn: ['bone'],
    hint: 'Drag from one bone to another. The brain pulls and pushes on each muscle.',
    take: hold,
    holding: {
      worksOn: ['bone'],
      hint: 'Now choose the other bone.',
      join(body, from, to) {
        if (!to.part) throw new InputError('A muscle must end on another bone.');
        return { body: to.part.id === idAt(from) ? body : addMuscle(body, idAt(from), to.part.id)[0] };
      },
    },
  },
  move: {
    label: 'Move',
    icon: 'move',
    key: 'V',
    worksOn: ['joint', 'bone'],
    hint: 'Drag a joint or a bone. Drag empty space to look around.',
    take: hold,
    holding: {
      worksOn: [],
      hint: 'Now choose its new place.',
      join: (body, from, to) => ({ body: movePart(body, idAt(from), { x: to.x - from.x, y: to.y - from.y }) }),
    },
  },
  foot: {
    label: 'Foot',
    icon: 'foot',
    key: 'F',
    worksOn: ['joint'],
    hint: 'Choose the joints that are feet. Feet grip the floor; all else drags on it.',
    take: (body, spot) => ({ body: toggleMark(body, idAt(spot), 'foot') }),
  },
  head: {
    label: 'Head',
    icon: 'head',
    key: 'H',
    worksOn: ['joint'],
    hint: 'Choose a joint to be the head. A run ends when a head touches the floor.',
    take: (body, spot) => ({ body: toggleMark(body, idAt(spot), 'head') }),
  },
  delete: {
    label: 'Delete',
    icon: 'bin',
    key: 'X',
    worksOn: ['joint', 'bone', 'muscle'],
    hint: 'Choose a part to delete it, with all that hangs on it.',
    take: (body, spot) => ({ body: removePart(body, idAt(spot)) }),
  },
};

function hold(body: Body, held: Spot): Outcome {
  return { body, held };
}

/** Only a tool that draws is ever given a spot with no part to start from. */
function idAt({ part }: Spot): number {
  return (part as Part).id;
}

function jointAt(body: Body, spot: Spot): Added {
  if (!spot.part) return addJoint(body, spot);
  return spot.part.kind === 'joint' ? [body, spot.part.id] : splitBone(body, spot.part.id, spot);
}

function holdingJoint([body, id]: Added): Outcome {
  const part = partsOf(body).find((each) => each.id === id) as Part;
  return { body, held: { ...part.a, part } };
}
