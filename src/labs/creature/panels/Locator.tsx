import type { LocatorProps } from '../../../ui/training/outline';
import { lineOf } from '../editor/Figure';
import { boxOf, type Part, partsOf } from '../editor/parts';
import { decodeBody } from '../model/body/code';
import { partOfNode } from '../model/brain';
import './Locator.css';

let drawn: { code: string; parts: Part[] } = { code: '', parts: [] };

/** A small picture of the body, with the parts that these nodes belong to lit. */
export function Locator({ nodes, settings }: LocatorProps) {
  const code = String(settings.body);
  if (drawn.code !== code) drawn = { code, parts: partsOf(decodeBody(code)) };
  const { parts } = drawn;
  const ids = nodes.map((node) => partOfNode(node)?.id);
  const lit = parts.filter(({ id }) => ids.includes(id));
  const { x, y, width, height } = boxOf(parts.map(({ a }) => a));
  const path = (kind: Part['kind'], some: Part[]): string =>
    some.flatMap((part) => (part.kind === kind ? lineOf(part.a, part.b) : [])).join('');
  return (
    <svg
      className="locator"
      viewBox={`${x - width / 2} ${-y - height / 2} ${width || 1} ${height || 1}`}
      aria-hidden="true"
    >
      {lit.length > 0 && (
        <g transform="scale(1 -1)">
          <path d={path('bone', parts)} />
          <path className="muscle" d={path('muscle', lit)} />
          <path className="joint" d={path('joint', lit)} />
        </g>
      )}
    </svg>
  );
}
