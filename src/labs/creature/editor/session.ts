/** One sitting at the editor: the drawing, its history, and the gesture under way. It knows nothing of the DOM. */
import { createStore } from 'zustand/vanilla';
import { InputError } from '../../../core/input-error';
import { recordStep, redoStep, startHistory, type UndoHistory, undoStep } from '../../../core/undo';
import type { Vec2 } from '../../../core/vec2';
import { type Body, toMillimetre } from '../model/body/body';
import type { Objective } from '../model/settings';
import type { BodyDraft } from './drafts';
import { middleOf, type Part, partAt, partsOf } from './parts';
import { type Outcome, type Spot, TOOLS, type ToolName } from './tools';

/** In metres. */
export const SNAP = 0.05;

interface SessionState {
  readonly history: UndoHistory<BodyDraft>;
  readonly tool: ToolName;
  readonly snap: boolean;
  /** The first half of a gesture. */
  readonly held: Spot | null;
  /** Where the pointer or the keyboard's cursor is. */
  readonly cursor: Spot | null;
  /** Why the last edit was not made. */
  readonly refusal: string | null;
  /** What came of the file that was just opened. */
  readonly note: string | null;
  /** A mend that is shown, and not yet made. */
  readonly offer: { readonly action: string; readonly body: Body } | null;
}

export type Session = ReturnType<typeof createSession>;

/** With a `start`, the first undo goes back to it. */
export function createSession(draft: BodyDraft, start = draft.body) {
  const store = createStore<SessionState>(() => ({
    history: recordStep(startHistory(start === draft.body ? draft : { ...draft, body: start }), draft),
    tool: 'bone',
    snap: true,
    held: null,
    cursor: null,
    refusal: null,
    note: null,
    offer: null,
  }));
  const { getState: get, setState: set } = store;
  const present = (): Body => get().history.present.body;

  function targets(): Part[] {
    const { tool, held } = get();
    const { worksOn } = (held && TOOLS[tool].holding) || TOOLS[tool];
    return partsOf(present()).filter(({ kind }) => worksOn.includes(kind));
  }

  function spotAt(at: Vec2, reach: number): Spot {
    const part = partAt(targets(), at, reach);
    if (part?.kind === 'joint') return { ...part.a, part };
    const round = (metres: number): number => toMillimetre(get().snap ? Math.round(metres / SNAP) * SNAP : metres);
    return { x: round(at.x), y: round(at.y), part };
  }

  /** The cursor stays, and finds what lies under it now. */
  function settle(change: Partial<SessionState>): void {
    set({ held: null, refusal: null, note: null, offer: null, ...change });
    const { cursor } = get();
    if (cursor) set({ cursor: { ...cursor, part: partAt(targets(), cursor, SNAP / 2) } });
  }

  function recorded(change: Partial<BodyDraft>): UndoHistory<BodyDraft> {
    const { history } = get();
    return change.body === present() ? history : recordStep(history, { ...history.present, ...change });
  }

  function attempt(act: (body: Body) => Outcome): void {
    const outcome = refusing(() => act(present()));
    if (typeof outcome === 'string') set({ refusal: outcome });
    else settle({ history: recorded({ body: outcome.body }), held: outcome.held ?? null });
  }

  /** A brain may be connected to any id that was ever given out, so going back in time gives none back. */
  function travel(step: typeof undoStep<BodyDraft>): void {
    const { history } = get();
    const moved = step(history);
    const { id, body } = moved.present;
    const nextId = id === history.present.id ? present().nextId : body.nextId;
    settle({ history: { ...moved, present: { ...moved.present, body: { ...body, nextId } } } });
  }

  /** A click, a tap or Enter at the cursor, or the end of a drag. */
  function press(): void {
    const { tool, held, cursor } = get();
    const { take, holding, draws, worksOn } = TOOLS[tool];
    if (!cursor) return;
    if (held && holding) attempt((body) => holding.join(body, held, cursor));
    else if (cursor.part || draws) attempt((body) => take(body, cursor));
    else set({ refusal: `There is no ${worksOn.join(' or ')} here.` });
  }

  return {
    store,
    press,
    /** Moves the cursor. It takes a part that lies within `reach` metres. */
    point: (at: Vec2, reach: number): void => set({ cursor: spotAt(at, reach) }),
    leave: (): void => set({ cursor: null }),
    /** Moves the cursor to the next part that the tool works on, or the one before. */
    cycle(direction: 1 | -1): void {
      const parts = targets();
      const place = parts.findIndex(({ id }) => id === get().cursor?.part?.id);
      const part = parts.at(place < 0 ? Math.min(direction, 0) : (place + direction) % parts.length);
      if (part) set({ cursor: { ...middleOf(part), part } });
    },
    /** Begins a drag, if the tool can from there. */
    grab(at: Vec2, reach: number): boolean {
      settle({});
      const spot = spotAt(at, reach);
      const { holding, draws } = TOOLS[get().tool];
      if (holding && (spot.part || draws)) set({ held: spot });
      return get().held !== null;
    },
    drop(): void {
      if (get().held) press();
      set({ held: null });
    },
    cancel: (): void => settle({}),
    edit: (act: (body: Body) => Body): void => attempt((body) => ({ body: act(body) })),
    setTask: (task: Objective): void => settle({ history: recorded({ task }) }),
    /** The drawing that it replaces stays among the drafts, and one undo away. */
    open: (other: BodyDraft, note: string | null = null): void =>
      settle({ history: recordStep(get().history, other), note }),
    /** Shows what `edit` would make of the drawing. */
    offer(action: string, act: (body: Body) => Body): void {
      if (get().offer?.action === action) return;
      const outcome = refusing(() => ({ body: act(present()) }));
      settle(typeof outcome === 'string' ? { refusal: outcome } : { offer: { action, body: outcome.body } });
    },
    withdraw(action: string): void {
      if (get().offer?.action === action) set({ offer: null });
    },
    choose: (tool: ToolName): void => settle({ tool }),
    toggleSnap: (): void => set({ snap: !get().snap }),
    undo: (): void => travel(undoStep),
    redo: (): void => travel(redoStep),
  };
}

/** The drawing as it would be if the gesture ended here. Null if none is under way, or it cannot end here. */
export function previewOf({ history, tool, held, cursor }: SessionState): Body | null {
  const { holding } = TOOLS[tool];
  if (!holding || !held || !cursor) return null;
  const outcome = refusing(() => holding.join(history.present.body, held, cursor));
  return typeof outcome === 'string' ? null : outcome.body;
}

function refusing(act: () => Outcome): Outcome | string {
  try {
    return act();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
