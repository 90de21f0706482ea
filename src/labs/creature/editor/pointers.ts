/** Turns mouse, pen and touch on the board into taps, drags, pans and pinches. */
import type { Vec2 } from '../../../core/vec2';
import { gap } from '../model/body/body';
import { type Camera, moved, toWorld } from './camera';
import type { Session } from './session';

interface Hands {
  readonly session: Pick<Session, 'point' | 'press' | 'grab' | 'drop' | 'cancel' | 'leave'>;
  camera(): Camera;
  /** Takes a change, since two fingers can both move before the next render. */
  look(change: (camera: Camera) => Camera): void;
}

/** In pixels: how near a part counts as on it, and how far a tap may slip. */
const MOUSE = { reach: 16, slip: 5 };
const FINGER = { reach: 22, slip: 9 };

/** Returns the way to stop. */
export function followPointers(board: HTMLElement, { session, camera, look }: Hands): () => void {
  const listening = new AbortController();
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void): void =>
    board.addEventListener(type, listener, { signal: listening.signal, passive: false });
  /** Where each pointer that is down was last seen. While a tap may still be meant, where it came down. */
  const down = new Map<number, Vec2>();
  let gesture: 'tap' | 'drag' | 'look' = 'tap';

  const feel = ({ pointerType }: PointerEvent) => (pointerType === 'touch' ? FINGER : MOUSE);
  const aim = (event: PointerEvent, at: Vec2) => [toWorld(camera(), at), feel(event).reach / camera().scale] as const;
  function screenOf({ clientX, clientY }: MouseEvent): Vec2 {
    const { left, top, width, height } = board.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }

  on('pointerdown', (event) => {
    board.setPointerCapture(event.pointerId);
    down.set(event.pointerId, screenOf(event));
    gesture = down.size === 1 && event.button === 0 ? 'tap' : 'look';
    if (gesture === 'tap') session.point(...aim(event, screenOf(event)));
    else session.cancel();
  });
  on('pointermove', (event) => {
    const at = screenOf(event);
    const last = down.get(event.pointerId);
    if (last && gesture === 'tap') {
      if (gap(at, last) < feel(event).slip) return;
      gesture = session.grab(...aim(event, last)) ? 'drag' : 'look';
    }
    if (last) down.set(event.pointerId, at);
    if (!last || gesture === 'drag') return session.point(...aim(event, at));
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    const centre = (point: Vec2): Vec2 => (other ? { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 } : point);
    const factor = other ? Math.max(gap(at, other), 1) / Math.max(gap(last, other), 1) : 1;
    look((now) => moved(now, centre(last), centre(at), factor));
  });
  on('pointerup', ({ pointerId }) => {
    if (!down.delete(pointerId)) return;
    if (gesture === 'tap') session.press();
    if (gesture === 'drag') session.drop();
  });
  on('pointercancel', ({ pointerId }) => {
    down.delete(pointerId);
    session.cancel();
  });
  on('pointerleave', session.leave);
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl held.
    const turn = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30) * (event.ctrlKey ? 5 : 1);
    const at = screenOf(event);
    look((now) => moved(now, at, at, Math.exp(-turn / 600)));
  });
  return () => listening.abort();
}
