/** The editor's tools, each of which redraws a stretch of a course's line. In metres. */
import type { Vec2 } from '../../../core/vec2';
import { COURSE_LIMITS, encodeCourse } from '../model/terrain/code';
import { CELL, LEVEL_UNTIL, type Waypoint } from '../model/terrain/course';

type Line = readonly Waypoint[];

interface Tool {
  readonly label: string;
  readonly key: string;
  readonly hint: string;
  /** Whether one press is a whole stroke. */
  readonly instant?: boolean;
  /** `path` is where the cursor has been, with each x on the edge of a cell. */
  draw(line: Line, path: readonly Vec2[]): Line;
}

const START: Waypoint = { x: LEVEL_UNTIL, y: 0 };
const LEAST_HURDLE = 0.1;

export const TOOLS = {
  draw: {
    label: 'Draw',
    key: 'D',
    hint: 'Drag to draw the ground. What is steeper than 45° becomes steps.',
    draw(line, path) {
      const heights = new Map<number, number>();
      for (const [index, to] of path.entries()) {
        const from = path[index - 1] ?? to;
        const cells = Math.round(Math.abs(to.x - from.x) / CELL);
        for (let cell = 1; cell < cells; cell++) {
          heights.set(from.x + Math.sign(to.x - from.x) * cell * CELL, from.y + ((to.y - from.y) * cell) / cells);
        }
        heights.set(to.x, to.y);
      }
      const points = [...heights].map(([x, y]) => ({ x, y })).sort((a, b) => a.x - b.x);
      // It eases out of the old ground and back into it, over a cell each.
      const from = Math.max(points[0].x - CELL, LEVEL_UNTIL);
      const to = points[points.length - 1].x + CELL;
      return [...upTo(line, from), ...points, ...(to <= endOf(line) ? onFrom(line, to) : [])];
    },
  },
  ramp: {
    label: 'Ramp',
    key: 'R',
    hint: 'Drag from one end of a straight slope to the other.',
    draw(line, path) {
      const [a, b] = endsOf(path);
      return b.x < endOf(line) ? replaced(line, a, b) : [...upTo(line, a.x), a, b];
    },
  },
  step: {
    label: 'Step',
    key: 'S',
    hint: 'Drag along the top of a step, above the ground or below it.',
    draw(line, path) {
      const [a, b] = endsOf(path).map(({ x }) => ({ x, y: path[0].y }));
      return replaced(line, a, b);
    },
  },
  hurdle: {
    label: 'Hurdle',
    key: 'H',
    hint: 'Click or tap where the top of a hurdle should be.',
    instant: true,
    draw(line, path) {
      const { x, y } = path[path.length - 1];
      const top = Math.max(y, Math.max(arriving(line, x), leaving(line, x + CELL)) + LEAST_HURDLE);
      return replaced(line, { x, y: top }, { x: x + CELL, y: top });
    },
  },
  gap: {
    label: 'Gap',
    key: 'G',
    hint: 'Drag from one rim of a gap to the other.',
    draw: (line, path) => bridged(line, path, true),
  },
  erase: {
    label: 'Erase',
    key: 'X',
    hint: 'Drag across hurdles, gaps or bumps to make the ground straight there.',
    draw: (line, path) => bridged(line, path, false),
  },
} as const satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;

export function toolOf(name: ToolName): Tool {
  return TOOLS[name];
}

/** The code of as much of a line as a drawn course may have. */
export function codeOfStart(line: Line): string {
  const { points, length, height } = COURSE_LIMITS;
  // Half the points are left for the person to add.
  const end = line.findIndex(({ x, y }, index) => index >= points / 2 || x > length || Math.abs(y) > height);
  return encodeCourse(end < 0 ? line : line.slice(0, end));
}

/** Left, then right. They are a cell apart at least. */
function endsOf(path: readonly Vec2[]): Vec2[] {
  const [a, b] = [path[0], path[path.length - 1]].sort((p, q) => p.x - q.x);
  return [a, { x: Math.max(b.x, a.x + CELL), y: b.y }];
}

function bridged(line: Line, path: readonly Vec2[], gap: boolean): Line {
  const [a, b] = endsOf(path);
  return replaced(line, { x: a.x, y: arriving(line, a.x) }, { x: b.x, y: leaving(line, b.x), gap });
}

/** Straight from `a` to `b`, with a face wherever that does not meet the rest. */
function replaced(line: Line, a: Waypoint, b: Waypoint): Line {
  return [...upTo(line, a.x), a, b, ...onFrom(line, b.x)];
}

function upTo(line: Line, x: number): Line {
  const gap = line.find((point) => point.x >= x)?.gap;
  return [...line.filter((point) => point.x < x), { x, y: arriving(line, x), gap }];
}

function onFrom(line: Line, x: number): Line {
  return [{ x, y: leaving(line, x) }, ...line.filter((point) => point.x > x)];
}

/** The height at x, at the near side of a face. */
function arriving(line: Line, x: number): number {
  return heightBefore(
    line,
    line.findIndex((point) => point.x >= x),
    x,
  );
}

/** And at its far side. */
function leaving(line: Line, x: number): number {
  return heightBefore(
    line,
    line.findIndex((point) => point.x > x),
    x,
  );
}

/** On the way to the point of this index, or past the last if it is -1. */
function heightBefore(line: Line, index: number, x: number): number {
  if (index < 0) return (line.at(-1) ?? START).y;
  const [from, to] = [line[index - 1] ?? START, line[index]];
  return to.x === from.x ? from.y : from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
}

function endOf(line: Line): number {
  return (line.at(-1) ?? START).x;
}
