import { type KeyboardEvent, type RefObject, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { resetPen } from '../../../render/canvas/sheet';
import { pageTheme, THEMES } from '../../../render/theme';
import { IconButton } from '../../../ui/controls/IconButton';
import { type Camera, moved, type Size, showing } from '../editor/camera';
import { Figure } from '../editor/Figure';
import { followPointers } from '../editor/pointers';
import type { Body } from '../model/body/body';
import { JOINT_RADIUS } from '../model/physics/constants';
import type { Recording } from '../model/recording';
import { COURSE_LIMITS, decodeCourse } from '../model/terrain/code';
import { CELL, type Course, courseThrough, LEVEL_UNTIL, levelAt } from '../model/terrain/course';
import { paintGround } from '../stage/ground-art';
import { jointAt, outlineAt } from '../stage/reel';
import { metres } from '../stage/words';
import { outcomeOf, RISE, type Session } from './session';
import '../editor/Board.css';

interface CourseBoardProps {
  readonly board: RefObject<HTMLDivElement | null>;
  readonly session: Session;
  /** As it stands at the start. */
  readonly body: Body;
  /** The champion's attempt at the course. */
  readonly attempt: Recording | null;
  /** The id of the text that says how to work it. */
  readonly help: string;
}

const MIDDLE = { x: 0, y: 0 };
/** In cells across, and in steps of `RISE` up. */
const ARROWS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, 1]],
  ['ArrowDown', [0, -1]],
]);
const ZOOM_STEP = 1.3;
/** Pixels a metre at first, on a narrow board and on a wide one. */
const SCALES = { narrow: 42, wide: 76 };
/** CSS pixels to one of the stage's units. */
const ART_SCALE = 0.6;
/** The least room for a metre mark. */
const MARK_PIXELS = 60;
/** In metres: what is in view behind the start, how high the view aims, and how far the slider goes past the last point. */
const BEHIND_START = 1;
const ABOVE_GROUND = 0.6;
const SPARE_METRES = 10;

export function CourseBoard({ board, session, body, attempt, help }: CourseBoardProps) {
  const state = useStore(session.store);
  const { code } = outcomeOf(state);
  const course = useMemo(() => courseThrough(decodeCourse(code)), [code]);
  const [size, setSize] = useState<Size>({ width: 1, height: 1 });
  const [camera, look] = useState<Camera>({ ...MIDDLE, scale: SCALES.wide });
  const canvas = useRef<HTMLCanvasElement>(null);
  const latestCamera = useEffectEvent(() => camera);
  useEffect(() => {
    const element = board.current as HTMLDivElement;
    let isFirst = true;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const scale = contentRect.width < 600 ? SCALES.narrow : SCALES.wide;
      setSize(contentRect);
      if (isFirst) look({ x: contentRect.width / scale / 2 - BEHIND_START, y: ABOVE_GROUND, scale });
      isFirst &&= contentRect.width === 0;
    });
    observer.observe(element);
    const stop = followPointers(element, { session, camera: () => latestCamera(), look });
    return () => {
      observer.disconnect();
      stop();
    };
  }, [board, session]);
  useEffect(() => paint(canvas.current, course, camera, size), [course, camera, size]);

  const zoom = (factor: number): void => look(moved(camera, MIDDLE, MIDDLE, factor));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, shiftKey } = event;
    const arrow = ARROWS.get(key)?.map((way) => way * (shiftKey ? 4 : 1));
    const { x, y } = state.cursor ?? { x: camera.x, y: levelAt(course, camera.x) };
    if (arrow) session.point({ x: x + arrow[0] * CELL, y: y + arrow[1] * RISE }, RISE / 2);
    else if (key === 'Enter' || key === ' ') {
      if (!state.cursor) session.point({ x, y }, RISE / 2);
      if (!event.repeat) session.press();
    } else if (key === '+' || key === '=' || key === '-') zoom(key === '-' ? 1 / ZOOM_STEP : ZOOM_STEP);
    else return;
    event.preventDefault();
    const after = session.store.getState().cursor;
    if (after && after !== state.cursor) look(showing(camera, after, size));
  }

  const { x, y, scale } = camera;
  const [left, right] = [-1, 1].map((side) => x + (side * size.width) / scale / 2);
  const every = [1, 2, 5, 10, 20].find((step) => step * scale >= MARK_PIXELS) ?? 50;
  const marks = Array.from({ length: (right - left) / every + 1 }, (_, at) => (Math.ceil(left / every) + at) * every);
  const reach = size.height / scale;
  const radius = Math.max(JOINT_RADIUS, 2 / scale);
  const { cursor, path } = state;
  return (
    <>
      <div className="course-stage">
        <div
          ref={board}
          className="board"
          role="application"
          aria-label="Course board"
          aria-describedby={help}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it is worked with the arrow keys
          tabIndex={0}
          onKeyDown={onKeyDown}
        >
          <canvas ref={canvas} />
          <svg aria-hidden="true">
            <g
              transform={`translate(${size.width / 2 - x * scale} ${size.height / 2 + y * scale}) scale(${scale} ${-scale})`}
            >
              <path className="board-grid" d={marks.map((at) => `M${at} ${y - reach}v${2 * reach}`).join('')} />
              <path
                className="course-start"
                d={`M${LEVEL_UNTIL} ${y - reach}v${2 * reach}H${Math.min(left, 0) - 1}v${-2 * reach}`}
              />
              <Figure body={body} radius={radius} />
              {attempt && path.length === 0 && <Attempt recording={attempt} radius={radius} />}
              {cursor && <path className="board-cursor" d={cross(cursor.x, cursor.y, 9 / scale)} />}
              {path[0] && <path className="board-cursor" d={cross(path[0].x, path[0].y, 5 / scale)} />}
            </g>
            {marks.map((at) => (
              <text key={at} x={(at - left) * scale + 4} y={15}>
                {metres(at, 0)}
              </text>
            ))}
          </svg>
        </div>
        <p className="course-cursor" aria-live="polite">
          {cursor && `${metres(cursor.x)} along, ${metres(cursor.y)} up`}
        </p>
        <div className="board-zoom">
          <IconButton icon="minus" label="Zoom out" shortcut="-" onClick={() => zoom(1 / ZOOM_STEP)} />
          <IconButton icon="plus" label="Zoom in" shortcut="+" onClick={() => zoom(ZOOM_STEP)} />
        </div>
      </div>
      <input
        type="range"
        className="course-scroll"
        aria-label="Move along the course"
        max={Math.min(Math.ceil(course.gaps.length * CELL) + LEVEL_UNTIL + SPARE_METRES, COURSE_LIMITS.length)}
        step={0.5}
        value={x}
        onChange={({ target: { valueAsNumber: to } }) => look({ x: to, y: levelAt(course, to) + ABOVE_GROUND, scale })}
      />
    </>
  );
}

const cross = (x: number, y: number, arm: number): string => `M${x - arm} ${y}h${2 * arm}M${x} ${y - arm}v${2 * arm}`;

/** The way that its middle went, and how it lay at the end. */
function Attempt({ recording, radius }: { readonly recording: Recording; readonly radius: number }) {
  const { body, frames } = recording;
  const trace = useMemo(
    () =>
      Array.from({ length: recording.frames + 1 }, (_, frame) => outlineAt(recording, frame))
        .map(({ x, y }) => `${x} ${y}`)
        .join(' '),
    [recording],
  );
  const joints = body.joints.map((joint, index) => ({ ...joint, ...jointAt(recording, index, frames) }));
  return (
    <g className="course-attempt">
      <polyline points={trace} />
      <Figure body={{ ...body, joints }} radius={radius} />
    </g>
  );
}

function paint(canvas: HTMLCanvasElement | null, course: Course, { x, y, scale }: Camera, size: Size): void {
  const pen = canvas?.getContext('2d');
  if (!pen) return;
  resetPen(pen, { width: size.width, height: size.height, pixelRatio: devicePixelRatio });
  const [metre, width, height] = [scale, size.width, size.height].map((length) => length / ART_SCALE);
  const box = { x: x * metre - width / 2, y: -y * metre - height / 2, width, height };
  pen.scale(ART_SCALE, ART_SCALE);
  pen.translate(-box.x, -box.y);
  paintGround(pen, THEMES[pageTheme()], course, metre, box);
}
