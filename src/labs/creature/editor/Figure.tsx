import type { Vec2 } from '../../../core/vec2';
import type { Body } from '../model/body/body';
import { JOINT_RADIUS } from '../model/physics/constants';
import { boxOf, type Part, partsOf } from './parts';
import './Figure.css';

interface FigureProps {
  readonly body: Body;
  /** The radius of a joint, in metres. All widths follow it. */
  readonly radius: number;
  /** By muscle, from -1 to 1. One that pulls swells. */
  readonly tensions?: ArrayLike<number>;
}

/** A body as SVG, in metres with y up. */
export function Figure({ body, radius, tensions }: FigureProps) {
  const parts = partsOf(body);
  return (
    <g className="body-figure" strokeWidth={radius * 0.3}>
      {parts
        .filter(({ kind }) => kind === 'muscle')
        .map((part, place) => (
          <path key={part.id} className="muscle" d={spindle(part, radius * (1.1 + 0.7 * (tensions?.[place] ?? 0)))} />
        ))}
      {parts
        .filter(({ kind }) => kind === 'bone')
        .map(({ id, a, b }) => (
          <path key={id} className="bone" d={lineOf(a, b)} strokeWidth={radius * 0.8} />
        ))}
      {body.joints.map(({ id, x, y, foot, head }) => (
        <g key={id} transform={`translate(${x} ${y}) scale(${radius})`} strokeWidth={0.3}>
          {foot && <path className="foot" d="M-1.2-1h3.2q0 1.1-1.2 1.3Q.6 1.1-.2 1.1t-1-1z" />}
          {!foot && <circle className={head ? 'head' : 'joint'} r={head ? 1.9 : 0.9} />}
          {head && <path className="face" d="M0 .7v-.4M1 .7v-.4M-.2-.6q.7-.55 1.3 0" />}
        </g>
      ))}
    </g>
  );
}

/** One that `stands` is at the bottom of its box, and otherwise in the middle. */
export function Thumbnail({ body, stands }: { readonly body: Body; readonly stands?: boolean }) {
  const { x, y, width, height } = boxOf(body.joints);
  const radius = Math.max(JOINT_RADIUS, Math.max(width, height) / 30);
  const [across, down] = [width + 5 * radius, height + 5 * radius];
  return (
    <svg
      className="body-thumbnail"
      viewBox={`${x - across / 2} ${-y - down / 2} ${across} ${down}`}
      preserveAspectRatio={stands ? 'xMidYMax' : undefined}
      aria-hidden="true"
    >
      <g transform="scale(1 -1)">
        <Figure body={body} radius={radius} />
      </g>
    </svg>
  );
}

export function lineOf(a: Vec2, b: Vec2): string {
  return `M${a.x} ${a.y}L${b.x} ${b.y}`;
}

function spindle({ a, b }: Part, width: number): string {
  const length = Math.hypot(b.x - a.x, b.y - a.y) || 1;
  const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
  const [across, up] = [((a.y - b.y) * width) / length, ((b.x - a.x) * width) / length];
  return `M${a.x} ${a.y}Q${x + across} ${y + up} ${b.x} ${b.y}Q${x - across} ${y - up} ${a.x} ${a.y}z`;
}
