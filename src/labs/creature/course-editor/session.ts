/** One sitting at the course editor: the drawing, its history, and the stroke under way. It knows nothing of the DOM. */
import { createStore } from 'zustand/vanilla';
import { InputError } from '../../../core/input-error';
import { recordStep, redoStep, startHistory, type UndoHistory, undoStep } from '../../../core/undo';
import type { Vec2 } from '../../../core/vec2';
import { decodeCourse, encodeCourse } from '../model/terrain/code';
import { CELL, courseThrough, LEVEL_UNTIL, levelAt } from '../model/terrain/course';
import type { Draft } from './drafts';
import { type ToolName, toolOf } from './strokes';

/** Heights are drawn to this, in metres. Freehand lines are finer. */
export const RISE = 0.05;
const FINE_RISE = 0.01;

export interface SessionState {
  readonly history: UndoHistory<Draft>;
  readonly tool: ToolName;
  readonly cursor: Vec2 | null;
  /** Where the cursor has been since the stroke began. Empty between strokes. */
  readonly path: readonly Vec2[];
  /** Why the last edit was not made. */
  readonly refusal: string | null;
}

export type Session = ReturnType<typeof createSession>;

export function createSession(start: Draft) {
  const store = createStore<SessionState>(() => ({
    history: startHistory(start),
    tool: 'draw',
    cursor: null,
    path: [],
    refusal: null,
  }));
  const { getState: get, setState: set } = store;
  const settle = (change: Partial<SessionState>): void => set({ path: [], refusal: null, ...change });

  /** Moves the cursor. A ramp's end takes to ground that lies within `reach` metres. */
  function point(at: Vec2, reach: number): void {
    const { history, tool, path } = get();
    const x = Math.max(Math.round((tool === 'hurdle' ? at.x - CELL / 2.01 : at.x) / CELL) * CELL, LEVEL_UNTIL);
    const rise = tool === 'draw' ? FINE_RISE : RISE;
    const ground = tool === 'ramp' ? levelAt(courseThrough(decodeCourse(history.present.code)), x) : Infinity;
    const cursor = { x, y: Math.abs(ground - at.y) < reach ? ground : Math.round(at.y / rise) * rise };
    set({ cursor, path: path.length > 0 ? [...path, cursor] : path });
  }

  function finish(): void {
    const { history } = get();
    const { code, refusal } = outcomeOf(get());
    const isSame = code === history.present.code;
    settle({ history: isSame ? history : recordStep(history, { ...history.present, code, isEdited: true }), refusal });
  }

  return {
    store,
    point,
    /** A click, a tap or Enter begins a stroke at the cursor, and the next ends it. */
    press(): void {
      const { cursor, path, tool } = get();
      if (!cursor) return;
      if (path.length === 0) settle({ path: [cursor] });
      if (path.length > 0 || toolOf(tool).instant) finish();
    },
    /** Begins a drag. */
    grab(at: Vec2, reach: number): boolean {
      point(at, reach);
      settle({ path: [get().cursor as Vec2] });
      return true;
    },
    drop: finish,
    leave: (): void => set({ cursor: null }),
    cancel: (): void => settle({}),
    choose: (tool: ToolName): void => settle({ tool }),
    open: (draft: Draft): void => settle({ history: recordStep(get().history, draft) }),
    undo: (): void => settle({ history: undoStep(get().history) }),
    redo: (): void => settle({ history: redoStep(get().history) }),
  };
}

/** The course as it would be if the stroke ended here. One that would break a limit leaves it as it is. */
export function outcomeOf({ history, tool, path }: SessionState): { code: string; refusal: string | null } {
  const { code } = history.present;
  if (path.length === 0) return { code, refusal: null };
  try {
    const drawn = encodeCourse(toolOf(tool).draw(decodeCourse(code), path));
    decodeCourse(drawn);
    return { code: drawn, refusal: null };
  } catch (error) {
    if (error instanceof InputError) return { code, refusal: error.message };
    throw error;
  }
}
