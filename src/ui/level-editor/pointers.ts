/** One pointer paints. Two fingers, the wheel and the middle button scroll, and a pinch or Ctrl with the wheel zooms. */
import type { Vec2 } from '../../core/vec2';
import { covers } from './drawing';
import type { Session } from './session';
import { ERASER } from './tools';
import type { Viewport } from './viewport';

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
/** Each change of zoom bakes the art anew, so a pinch zooms in steps. */
const ZOOM_STEP = 1.15;
/** Pixels for a wheel that counts in lines. */
const LINE = 32;

/** Returns the way to stop listening. */
export function followPointers(board: HTMLElement, session: Session, viewport: Viewport): () => void {
  const listening = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(type: Type, act: (event: HTMLElementEventMap[Type]) => void) =>
    board.addEventListener(type, act, { signal: listening.signal, passive: false });
  const down = new Map<number, Vec2>();
  /** It lasts until the last finger has lifted, so that the end of a pinch paints nothing. */
  let isScrolling = false;
  let pinch = 1;

  function placeOf({ clientX, clientY }: MouseEvent): Vec2 {
    const { left, top } = board.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function spread(): number {
    const [a, b] = down.values();
    return Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1);
  }

  function pinchBy(factor: number, about: Vec2): void {
    pinch *= factor;
    if (pinch < ZOOM_STEP && pinch > 1 / ZOOM_STEP) return;
    viewport.zoom(pinch, about);
    pinch = 1;
  }

  on('pointerdown', (event) => {
    board.setPointerCapture(event.pointerId);
    down.set(event.pointerId, placeOf(event));
    const brush = event.button === RIGHT_BUTTON ? ERASER : session.store.getState().tool.brush;
    const cell = viewport.cellAt(placeOf(event));
    const { width, height } = session.present().layout;
    const isOnLevel = covers({ x: 0, y: 0, width, height }, cell);
    isScrolling = down.size > 1 || event.button === MIDDLE_BUTTON || !brush || !isOnLevel;
    if (brush && !isScrolling) session.begin(brush, cell, event.shiftKey);
    else session.cancel();
  });
  on('pointermove', (event) => {
    const [from, to] = [down.get(event.pointerId), placeOf(event)];
    if (!from || !isScrolling) session.point(viewport.cellAt(to));
    if (!from) return;
    const before = down.size > 1 ? spread() : null;
    down.set(event.pointerId, to);
    if (isScrolling) viewport.scroll((from.x - to.x) / down.size, (from.y - to.y) / down.size);
    if (before !== null) pinchBy(spread() / before, to);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    on(type, ({ pointerId }) => {
      down.delete(pointerId);
      session.end();
    });
  }
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    const [x, y] = [event.deltaX, event.deltaY].map((delta) => delta * (event.deltaMode === 0 ? 1 : LINE));
    const { height, tile } = viewport.store.getState();
    const hasNoHeightToScroll = session.present().layout.height * tile <= height;
    if (event.ctrlKey) pinchBy(Math.exp(-y / 400), placeOf(event));
    else if (event.shiftKey || hasNoHeightToScroll) viewport.scroll(x + y, 0);
    else viewport.scroll(x, y);
    session.point(viewport.cellAt(placeOf(event)));
  });
  return () => listening.abort();
}
