import { type MouseEvent, useState } from 'react';
import { clamp } from '../../core/maths';
import { CELL_WIDTH, type Graph, type InputGrid } from './graph';

interface GridPortProps {
  readonly graph: Graph;
  readonly grid: InputGrid;
  readonly highlight: number | null;
  /** Gets null when the pointer or the focus leaves. */
  onPoint(node: number | null): void;
  onPin(node: number): void;
}

/** A grid's name and its cells to point at. A keyboard steps through them with a slider, which is not drawn. */
export function GridPort({
  graph,
  grid: { name, first, side, rows, top, height },
  highlight,
  onPoint,
  onPin,
}: GridPortProps) {
  const [stepped, setStepped] = useState(first);
  const last = first + side * rows - 1;
  const nodeAt = ({ currentTarget, clientX, clientY }: MouseEvent): number => {
    const box = currentTarget.getBoundingClientRect();
    const part = (share: number, count: number): number => clamp(Math.floor(share * count), 0, count - 1);
    return first + rows * part((clientX - box.left) / box.width, side) + part((clientY - box.top) / box.height, rows);
  };
  const lit = highlight !== null && highlight >= first && highlight <= last;
  return (
    <div
      className={lit ? 'network-grid lit' : 'network-grid'}
      style={{ top: `${100 * top}%`, height: `${100 * height}%` }}
    >
      <label>
        {name}
        <input
          type="range"
          className="visually-hidden"
          min={first}
          max={last}
          value={stepped}
          aria-valuetext={graph.nodes[stepped].name}
          onFocus={() => onPoint(stepped)}
          onBlur={() => onPoint(null)}
          onKeyDown={({ key }) => key === 'Enter' && onPin(stepped)}
          onChange={({ target }) => {
            setStepped(target.valueAsNumber);
            onPoint(target.valueAsNumber);
          }}
        />
      </label>
      <div
        className="network-cells"
        aria-hidden="true"
        style={{ width: side * CELL_WIDTH }}
        onPointerMove={(event) => onPoint(nodeAt(event))}
        onPointerLeave={() => onPoint(null)}
        onClick={(event) => onPin(nodeAt(event))}
      />
    </div>
  );
}
