/** One sitting at the editor: the drawing, its history, and the stroke under way. It knows nothing of the DOM. */
import { createStore } from 'zustand/vanilla';
import { clamp } from '../../core/maths';
import type { Legend } from '../../core/platform/legend';
import type { Cell } from '../../core/platform/level';
import type { TextGrid } from '../../core/platform/level-text';
import { recordStep, redoStep, startHistory, type UndoHistory, undoStep } from '../../core/undo';
import { plural } from '../../core/words';
import { type Draft, type Drafts, newDraft } from './drafts';
import { type Drawing, describeCell, sameLevel } from './drawing';
import type { LevelKind, ReadDrawing } from './kind';
import { type Brush, boxOf, lineOf, paint } from './paint';
import type { Tool } from './tools';

interface Stroke {
  readonly brush: Brush;
  /** It fills the rectangle from its first cell, and does not follow the pointer's way. */
  readonly isBox: boolean;
  readonly from: Cell;
  readonly drawing: Drawing;
}

/** What came of the last thing that the person asked for. */
interface Note {
  readonly text: string;
  readonly isRefusal?: boolean;
  /** A link that the browser would not copy. */
  readonly link?: string;
}

/** A file whose characters the person has yet to explain. */
export interface LegendQuestion {
  readonly title: string;
  readonly grid: TextGrid;
  read(legend: Legend): ReadDrawing;
}

interface SessionState {
  readonly history: UndoHistory<Draft>;
  readonly tool: Tool;
  readonly stroke: Stroke | null;
  /** Where the pointer or the keyboard last was. */
  readonly cursor: Cell;
  readonly note: Note | null;
  readonly question: LegendQuestion | null;
  /** For a screen reader: what the keyboard has just reached or done. */
  readonly spoken: string;
  /** False if the browser refused to store the drawing. */
  readonly isKept: boolean;
}

export type Session = ReturnType<typeof createSession>;

/** Begins with `first`. A draft of that very level lends it its name, and takes the edits. */
export function createSession({ tools, most }: Pick<LevelKind, 'tools' | 'most'>, drafts: Drafts, first: Drawing) {
  const stored = drafts.list();
  const twin = stored.find(({ drawing }) => sameLevel(drawing, first));
  const opened = twin ? { ...twin, drawing: { ...first, name: twin.drawing.name } } : newDraft(first);
  const latest = stored.find(({ isEdited }) => isEdited) ?? stored.at(0);
  const store = createStore<SessionState>(() => ({
    history: startHistory(opened),
    tool: tools[0],
    stroke: null,
    cursor: opened.drawing.layout.start,
    note: null,
    question: null,
    spoken: '',
    isKept: true,
  }));
  const { getState: get, setState: set } = store;
  const present = (): Drawing => get().history.present.drawing;

  function inside({ column, row }: Cell, { layout }: Drawing = present()): Cell {
    return { column: clamp(column, 0, layout.width - 1), row: clamp(row, 0, layout.height - 1) };
  }

  function settle(history: UndoHistory<Draft>): void {
    const isKept = history === get().history ? get().isKept : drafts.keep(history.present);
    const { drawing } = history.present;
    // Rows come and go at the top, so the cursor keeps its height above the bottom.
    const { column, row } = get().cursor;
    const cursor = inside({ column, row: row + drawing.layout.height - present().layout.height }, drawing);
    set({ history, isKept, cursor, stroke: null, note: null });
  }

  function edit(drawing: Drawing): void {
    const { history } = get();
    const { zones, layout } = drawing;
    const excess =
      layout.enemies.length > most.enemies
        ? plural(most.enemies, 'enemy')
        : zones.length > most.zones && plural(most.zones, 'checkpoint');
    if (excess) set({ stroke: null, note: { text: `A level can have at most ${excess}.`, isRefusal: true } });
    else if (drawing === present()) settle(history);
    else settle(recordStep(history, { id: history.present.id, isEdited: true, drawing }));
  }

  function resume(draft: Draft): void {
    settle(recordStep(get().history, draft));
    set({ cursor: draft.drawing.layout.start });
  }

  /** Moves the cursor, and the stroke with it. */
  function point(cell: Cell): void {
    const { stroke, cursor } = get();
    const to = inside(cell);
    if (to.column === cursor.column && to.row === cursor.row) return;
    const drawing = stroke?.isBox
      ? paint(present(), stroke.brush, boxOf(stroke.from, to))
      : stroke && paint(stroke.drawing, stroke.brush, lineOf(cursor, to));
    set({ cursor: to, stroke: stroke && drawing && { ...stroke, drawing } });
  }

  function travel(step: typeof undoStep<Draft>, done: string): void {
    const { history } = get();
    settle(step(history));
    set({ spoken: history === get().history ? `Nothing can be ${done}.` : `An edit is ${done}.` });
  }

  return {
    store,
    drafts,
    /** The person's last drawing, unless the editor has opened on it. */
    earlier: latest && (latest !== twin || latest.drawing.speeds) ? latest : null,
    present,
    edit,
    point,
    resume,
    /** The drawing that it replaces stays among the drafts, and one undo away. */
    open: (drawing: Drawing): void => resume(newDraft(drawing)),
    begin(brush: Brush, cell: Cell, isBox = false): void {
      const from = inside(cell);
      set({ cursor: from, stroke: { brush, isBox, from, drawing: paint(present(), brush, [from]) } });
    },
    /** A whole stroke is one step to undo. */
    end(): void {
      const { stroke } = get();
      if (stroke) edit(stroke.drawing);
    },
    cancel: (): void => set({ stroke: null }),
    choose: (tool: Tool): void => set({ tool, note: null, spoken: `${tool.label}. ${tool.hint}` }),
    announce: (): void => set({ spoken: describeCell(present(), get().cursor) }),
    ask: (question: LegendQuestion | null): void => set({ question }),
    tell: (note: Note): void => set({ note }),
    undo: (): void => travel(undoStep, 'undone'),
    redo: (): void => travel(redoStep, 'redone'),
  };
}
