/** Undo and redo over immutable values. An editor records once for each gesture. */

export interface UndoHistory<T> {
  /** Oldest first. */
  readonly past: readonly T[];
  readonly present: T;
  /** Next first. */
  readonly future: readonly T[];
}

export const UNDO_STEPS = 500;

export function startHistory<T>(present: T): UndoHistory<T> {
  return { past: [], present, future: [] };
}

/** The value that is already present makes no step, and so keeps what can be redone. */
export function recordStep<T>(history: UndoHistory<T>, next: T): UndoHistory<T> {
  if (next === history.present) return history;
  return { past: [...history.past, history.present].slice(-UNDO_STEPS), present: next, future: [] };
}

export function undoStep<T>(history: UndoHistory<T>): UndoHistory<T> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redoStep<T>(history: UndoHistory<T>): UndoHistory<T> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}
