import type { Session } from './session';
import { ERASER, type Tool } from './tools';
import type { Viewport } from './viewport';

type Key = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** Of a button or a key. */
export const ZOOM = 1.25;

export const KEY_HELP =
  'Arrows move the cursor, and paint with Shift. Enter paints, Delete erases. Page Up, Page Down, Home and End go far.';

/** Keys that work anywhere in the editor. Returns whether the key was one. */
export function pressCommand(event: Key, session: Session, viewport: Viewport, tools: readonly Tool[]): boolean {
  const key = event.key.toUpperCase();
  const tool = tools.find((each) => each.key === key);
  if (event.ctrlKey || event.metaKey || event.altKey) {
    if (key === 'Y' || (key === 'Z' && event.shiftKey)) session.redo();
    else if (key === 'Z') session.undo();
    else return false;
  } else if (tool) session.choose(tool);
  else if (key === '+' || key === '=') viewport.zoom(ZOOM);
  else if (key === '-') viewport.zoom(1 / ZOOM);
  else if (key === 'ESCAPE' && session.store.getState().stroke) session.cancel();
  else return false;
  return true;
}

/** Keys of the board. Returns whether the key was one. */
export function pressOnBoard({ key, shiftKey, altKey }: Key, session: Session, viewport: Viewport): boolean {
  const { cursor, tool } = session.store.getState();
  const { width, tile } = viewport.store.getState();
  const screen = Math.max(Math.floor(width / tile) - 2, 1);
  const moves: Record<string, readonly [number, number] | undefined> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
    PageUp: [-screen, 0],
    PageDown: [screen, 0],
    Home: [-Infinity, 0],
    End: [Infinity, 0],
  };
  const move = moves[key];
  const erases = key === 'Delete' || key === 'Backspace';
  if (altKey || !(move || erases || key === 'Enter' || key === ' ')) return false;
  const brush = erases ? ERASER : !move || shiftKey ? tool.brush : null;
  if (brush) session.begin(brush, cursor);
  if (move) session.point({ column: cursor.column + move[0], row: cursor.row + move[1] });
  session.end();
  session.announce();
  viewport.reveal(session.store.getState().cursor);
  return true;
}
