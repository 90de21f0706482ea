import { type CSSProperties, type RefObject, useEffect, useMemo, useRef, useState } from 'react';
import { useTheme } from '../theme';
import { columnsOf } from './columns';
import { GridPort } from './GridPort';
import { type Graph, type GraphActivity, gridOf, inputRows } from './graph';
import { createPainter } from './painter';
import './NetworkDiagram.css';

/** With more rows of inputs than this, they lie closer. */
const CROWDED_ROWS = 30;

/** A `Playhead` is one. */
interface FrameSource {
  readonly frame: number;
  onDraw(listener: () => void): () => void;
}

interface NetworkDiagramProps {
  readonly graph: Graph;
  readonly frames: FrameSource;
  /** The index of the node that is singled out, or null. */
  readonly highlight: number | null;
  /** Null draws the network at rest. A new function redraws. */
  readonly activityAt: ((frame: number) => GraphActivity) | null;
  onHighlight(node: number | null): void;
}

/** A live network. Each frame is drawn outside React, and only while the diagram is on the screen. */
export function NetworkDiagram({ graph, frames, highlight, activityAt, onHighlight }: NetworkDiagramProps) {
  const box = useRef<HTMLDivElement>(null);
  const below = useRef<HTMLCanvasElement>(null);
  const above = useRef<HTMLCanvasElement>(null);
  const { size, visible } = useBox(box);
  const theme = useTheme();
  const columns = useMemo(() => size && columnsOf(graph, size.width), [graph, size]);
  /** The name of the node that a click or tap has fixed. It is singled out whenever no other is pointed at. */
  const [pinnedName, setPinnedName] = useState<string | null>(null);
  const found = graph.nodes.findIndex(({ name }) => name === pinnedName);
  const pinned = found < 0 ? null : found;

  // A painter reads its colours when it is made, so another theme needs another.
  useEffect(() => {
    if (!below.current || !above.current || !size || !columns) return;
    const paint = createPainter(below.current, above.current, size, columns, graph, highlight);
    if (!activityAt) return;
    let drawn: number | null = null;
    const draw = (): void => {
      if (frames.frame === drawn || (drawn !== null && !visible.current)) return;
      drawn = frames.frame;
      paint(activityAt(drawn));
    };
    draw();
    return frames.onDraw(draw);
  }, [graph, frames, activityAt, highlight, size, columns, visible, theme]);

  const { grids = [] } = graph;
  const inputs = inputRows(graph.nodes, grids);
  const outputs = graph.nodes.filter(({ kind }) => kind === 'output').length;
  const pin = (node: number): void => {
    setPinnedName(node === pinned ? null : (graph.nodes[node].name ?? null));
    onHighlight(node === pinned ? null : node);
  };
  return (
    <div
      ref={box}
      className={graph.dense ? 'network dense' : inputs > CROWDED_ROWS ? 'network crowded' : 'network'}
      style={{ '--rows': Math.max(inputs, outputs), '--left': columns && `${columns.left}px` } as CSSProperties}
    >
      <div
        role="img"
        aria-label={`The connections from the inputs to the outputs, and the signals on them${graph.off?.size ? `. Switched off and crossed out: ${graph.off.size}` : ''}`}
      >
        <canvas ref={below} />
        <canvas ref={above} />
      </div>
      {grids.map((grid) => (
        <GridPort
          key={grid.name}
          graph={graph}
          grid={grid}
          highlight={highlight}
          onPoint={(node) => onHighlight(node ?? pinned)}
          onPin={pin}
        />
      ))}
      {graph.nodes.map(({ kind, name, y }, node) =>
        (kind === 'input' && !gridOf(grids, node)) || (kind === 'output' && graph.dense) ? (
          <button
            key={name}
            type="button"
            className={`network-port${kind === 'output' ? ' output' : ''}${node === highlight ? ' lit' : ''}`}
            style={{ top: `${100 * y}%`, height: `${100 / (kind === 'input' ? inputs : outputs)}%` }}
            aria-pressed={node === pinned}
            onPointerEnter={() => onHighlight(node)}
            onPointerLeave={() => onHighlight(pinned)}
            onFocus={() => onHighlight(node)}
            onBlur={() => onHighlight(pinned)}
            onClick={() => pin(node)}
          >
            {graph.off?.has(node) ? <s>{name}</s> : name}
          </button>
        ) : (
          kind === 'output' && (
            <span key={name} className="network-output" style={{ top: `${100 * y}%` }}>
              {name}
            </span>
          )
        ),
      )}
    </div>
  );
}

/** An element's size in CSS pixels, and whether any of it is in view. */
function useBox(box: RefObject<HTMLElement | null>) {
  const [size, setSize] = useState<{ width: number; height: number } | null>(null);
  const visible = useRef(true);
  useEffect(() => {
    if (!box.current) return;
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      setSize({ width: contentRect.width, height: contentRect.height });
    });
    const views = new IntersectionObserver((entries) => {
      visible.current = entries[entries.length - 1].isIntersecting;
    });
    resizes.observe(box.current);
    views.observe(box.current);
    return () => {
      resizes.disconnect();
      views.disconnect();
    };
  }, [box]);
  return { size, visible };
}
