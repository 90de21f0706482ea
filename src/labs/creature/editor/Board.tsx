import { type KeyboardEvent, type RefObject, useEffect, useEffectEvent, useState } from 'react';
import { useStore } from 'zustand';
import type { Vec2 } from '../../../core/vec2';
import { IconButton } from '../../../ui/controls/IconButton';
import { type Body, gap, stood } from '../model/body/body';
import { removePart } from '../model/body/edits';
import type { Review } from '../model/body/review';
import { JOINT_RADIUS } from '../model/physics/constants';
import { type Camera, fitted, moved, type Size, showing } from './camera';
import { Drawing } from './Drawing';
import { followPointers } from './pointers';
import { DROP_HEIGHT, Rehearsal, type Rehearsing } from './Rehearsal';
import { type Session, SNAP } from './session';
import './Board.css';

interface BoardProps {
  readonly board: RefObject<HTMLDivElement | null>;
  readonly session: Session;
  readonly review: Review;
  readonly rehearsing: Rehearsing | null;
  /** The id of the text that says how to work it. */
  readonly help: string;
}

const MIDDLE = { x: 0, y: 0 };
const ARROWS: Record<string, Vec2 | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};
const ZOOM_STEP = 1.3;
/** In pixels, however far out the view is. */
const LEAST_RADIUS = 5;

export function Board({ board, session, review, rehearsing, help }: BoardProps) {
  const body = useStore(session.store, ({ history }) => history.present.body);
  const [size, setSize] = useState<Size>({ width: 1, height: 1 });
  const [camera, look] = useState<Camera>({ ...MIDDLE, scale: 1 });
  const latestCamera = useEffectEvent(() => camera);
  useEffect(() => {
    const element = board.current as HTMLDivElement;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      setSize(contentRect);
      look(fitted(session.store.getState().history.present.body.joints, contentRect));
    });
    observer.observe(element);
    const stop = followPointers(element, { session, camera: () => latestCamera(), look });
    return () => {
      observer.disconnect();
      stop();
    };
  }, [board, session]);

  const drawing = useStore(session.store, ({ history }) => history.present.id);
  const fitOpened = useEffectEvent((_: string) => look(fitted(body.joints, size)));
  useEffect(() => fitOpened(drawing), [drawing]);

  // A rehearsal stands the body at the origin, wherever it was drawn.
  const watchRehearsal = useEffectEvent(() => {
    look(
      fitted(
        stood(body).joints.map(({ x, y }) => ({ x, y: y + DROP_HEIGHT })),
        size,
      ),
    );
    return () => look(camera);
  });
  const isRehearsing = rehearsing !== null;
  useEffect(() => (isRehearsing ? watchRehearsal() : undefined), [isRehearsing]);

  // A new leg may lie out of view.
  const offered = useStore(session.store, ({ offer }) => offer?.body);
  const bringIntoView = useEffectEvent(({ joints, nextId }: Body) => {
    const isOut = (joint: Vec2): boolean => gap(showing(camera, joint, size), camera) > 0;
    if (nextId > body.nextId && joints.slice(body.joints.length).some(isOut)) look(fitted(joints, size));
  });
  useEffect(() => offered && bringIntoView(offered), [offered]);

  const zoom = (factor: number): void => look(moved(camera, MIDDLE, MIDDLE, factor));
  const fit = (): void => look(fitted(body.joints, size));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, shiftKey } = event;
    const { cursor, snap } = session.store.getState();
    const arrow = ARROWS[key];
    const part = cursor?.part;
    const { x, y } = cursor ?? camera;
    const step = (snap ? SNAP : 0.01) * (shiftKey ? 5 : 1);
    if (arrow) session.point({ x: x + arrow.x * step, y: y + arrow.y * step }, SNAP * 0.75);
    else if (key === 'Enter' || key === ' ') {
      if (!cursor) session.point(camera, SNAP * 0.75);
      if (!event.repeat) session.press();
    } else if (key.toLowerCase() === 'n') session.cycle(shiftKey ? -1 : 1);
    else if (part && (key === 'Delete' || key === 'Backspace')) session.edit((now) => removePart(now, part.id));
    else if (key === '+' || key === '=') zoom(ZOOM_STEP);
    else if (key === '-') zoom(1 / ZOOM_STEP);
    else if (key === '0') fit();
    else return;
    event.preventDefault();
    const after = session.store.getState().cursor;
    if (after && after !== cursor) look(showing(camera, after, size));
  }

  const { x, y, scale } = camera;
  const radius = Math.max(JOINT_RADIUS * 0.85, LEAST_RADIUS / scale);
  const [across, up] = [size.width / scale / 2, size.height / scale / 2];
  const lines = (every: number): string =>
    every * scale < 8
      ? ''
      : multiples(x - across, x + across, every)
          .map((at) => `M${at} ${y - up}v${2 * up}`)
          .concat(multiples(y - up, y + up, every).map((at) => `M${x - across} ${at}h${2 * across}`))
          .join('');
  return (
    <div>
      <div
        ref={board}
        className="board"
        role="application"
        aria-label="Drawing board"
        aria-describedby={help}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is worked with the arrow keys
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <svg aria-hidden="true">
          <g
            transform={`translate(${size.width / 2} ${size.height / 2}) scale(${scale} ${-scale}) translate(${-x} ${-y})`}
          >
            <path className="board-grid fine" d={lines(2 * SNAP)} />
            <path className="board-grid" d={lines(10 * SNAP)} />
            {rehearsing?.world.floor !== null && (
              <path
                className="board-floor"
                d={`M${x - 2 * across} 0h${4 * across}V${Math.min(y, 0) - 2 * up}h${-4 * across}z`}
              />
            )}
            {rehearsing ? (
              <Rehearsal {...rehearsing} body={body} radius={radius} />
            ) : (
              <>
                <path className="board-axis" d={`M0 ${y - up}v${2 * up}`} />
                <Drawing session={session} review={review} radius={radius} />
              </>
            )}
          </g>
        </svg>
        {body.joints.length === 0 && <p className="board-welcome">Drag anywhere to draw the first bone</p>}
      </div>
      <div className="board-zoom">
        <IconButton icon="minus" label="Zoom out" shortcut="-" onClick={() => zoom(1 / ZOOM_STEP)} />
        <IconButton icon="plus" label="Zoom in" shortcut="+" onClick={() => zoom(ZOOM_STEP)} />
        <IconButton icon="fit" label="Fit the body" shortcut="0" onClick={fit} />
      </div>
    </div>
  );
}

function multiples(from: number, to: number, every: number): number[] {
  const first = Math.ceil(from / every);
  return Array.from({ length: Math.floor(to / every) - first + 1 }, (_, index) => (first + index) * every);
}
