/** A lab's drawings, kept in this browser as they are edited. */
import * as v from 'valibot';
import { decodeLevel, encodeLevel } from '../../core/platform/level-code';
import { TOP_SPEEDS } from '../../core/platform/world';
import { askToPersist } from '../../persistence/persistent-storage';
import { newDraftId } from '../editor/draft-id';
import type { Drawing } from './drawing';

export interface Draft {
  readonly id: string;
  /** One that was only opened is kept only until another is. */
  readonly isEdited: boolean;
  readonly drawing: Drawing;
}

type DraftStorage = Pick<Storage, 'getItem' | 'setItem'>;

export const MOST_DRAFTS = 20;

const PLACE = { x: v.number(), y: v.number(), width: v.number(), height: v.number() };
const speed = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));
const STORED = v.array(
  v.object({
    id: v.string(),
    isEdited: v.boolean(),
    name: v.string(),
    code: v.string(),
    goal: v.union([v.number(), v.object(PLACE)]),
    zones: v.array(v.object({ kind: v.string(), ...PLACE })),
    speeds: v.optional(v.object({ runSpeed: speed(TOP_SPEEDS.runSpeed), jumpSpeed: speed(TOP_SPEEDS.jumpSpeed) })),
  }),
);

export function newDraft(drawing: Drawing): Draft {
  return { id: newDraftId(), isEdited: false, drawing };
}

export type Drafts = ReturnType<typeof draftsOf>;

/** The storage is read anew each time, as another tab may have written to it. Getting it throws where storage is blocked. */
export function draftsOf(lab: string, storage: () => DraftStorage = () => localStorage) {
  const key = `evolarium.level-drafts.${lab}`;
  /** By id, what this tab last read or wrote. Anything else under that id is another tab's work. */
  const seen = new Map<string, string>();
  function stored(): v.InferOutput<typeof STORED> {
    try {
      return v.parse(STORED, JSON.parse(storage().getItem(key) ?? '[]'));
    } catch {
      return [];
    }
  }
  function write(entries: readonly unknown[]): boolean {
    try {
      storage().setItem(key, JSON.stringify(entries));
      return true;
    } catch {
      return false;
    }
  }
  return {
    /** Latest first. */
    list: (): Draft[] =>
      stored().flatMap((entry) => {
        const { id, isEdited, code, goal, ...rest } = entry;
        if (!seen.has(id)) seen.set(id, JSON.stringify(entry));
        try {
          const layout = decodeLevel(code);
          return layout ? [{ id, isEdited, drawing: { ...rest, layout: { ...layout, goal } } }] : [];
        } catch {
          return [];
        }
      }),
    /** False if the browser refused. */
    keep({ id, isEdited, drawing: { layout, ...rest } }: Draft): boolean {
      const others = stored()
        .filter((other) => other.isEdited && JSON.stringify(other) !== seen.get(id))
        .map((other) => (other.id === id ? { ...other, id: newDraftId() } : other));
      // Parsing puts the keys in the order in which they are read back.
      const [entry] = v.parse(STORED, [{ id, isEdited, code: encodeLevel(layout), goal: layout.goal, ...rest }]);
      const isWritten = write([entry, ...others.slice(0, MOST_DRAFTS - Number(isEdited))]);
      if (isWritten) seen.set(id, JSON.stringify(entry));
      if (isWritten && isEdited) askToPersist();
      return isWritten;
    },
    forget: (id: string): boolean => write(stored().filter((other) => other.id !== id)),
  };
}
