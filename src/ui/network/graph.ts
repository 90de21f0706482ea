/** A network as the diagram knows it: any nodes at any places, and weighted links between them. */
import type { Mlp } from '../../core/neural/mlp';

export interface GraphNode {
  readonly kind: 'input' | 'hidden' | 'output';
  /** From 0 to 1, left to right. Inputs are at 0 and outputs at 1, beside their names. */
  readonly x: number;
  /** From 0 to 1, top to bottom. */
  readonly y: number;
  /** No two are alike. That of a hidden neuron is a few characters at most. */
  readonly name?: string;
}

/** `from` and `to` index the nodes. */
export interface GraphLink {
  readonly from: number;
  readonly to: number;
  readonly weight: number;
}

/** A block of inputs from 0 to 1, from node `first`, column by column. It has `side` columns. */
export interface InputGrid {
  readonly name: string;
  readonly first: number;
  readonly side: number;
  readonly rows: number;
  readonly colour: string;
  /** The cell that the agent is in. */
  readonly self: number;
  /** As shares of the diagram's height. */
  readonly top: number;
  readonly height: number;
}

/** In CSS pixels. */
export const CELL_WIDTH = 13;

export interface Graph {
  readonly nodes: readonly GraphNode[];
  readonly links: readonly GraphLink[];
  /** The nodes that are switched off. */
  readonly off?: ReadonlySet<number>;
  /** Many outputs, listed as the inputs are: small, in close rows, and each can be singled out. */
  readonly dense?: boolean;
  /** See `withGrids`. */
  readonly grids?: readonly InputGrid[];
}

/** What the nodes hold in one frame. */
export interface GraphActivity {
  /** One for each node. Inputs and outputs are from -1 to 1; hidden nodes may be of any size. */
  readonly values: ArrayLike<number>;
  /** For outputs that are switches: whether each is on, in their order among the nodes. */
  readonly on?: readonly boolean[];
}

const LONGEST_COLUMN = 32;

/** One of a layer of `count` hidden neurons. A large layer takes several columns. */
export function layerNode(index: number, count: number, middle = 0.54): GraphNode {
  const columns = Math.ceil(count / LONGEST_COLUMN);
  const rows = Math.ceil(count / columns);
  return {
    kind: 'hidden',
    x: middle + 0.055 * (Math.floor(index / rows) - (columns - 1) / 2),
    y: slot(index % rows, rows),
  };
}

/** The `y` of one of `count` outputs that are drawn large. */
export function switchHeight(index: number, count: number): number {
  return 0.1 + 0.8 * slot(index, count);
}

/** The nodes are the inputs, then the hidden neurons, then the outputs. */
export function mlpGraph(
  { hidden, second, output }: Mlp,
  inputNames: readonly string[],
  outputNames: readonly string[],
): Graph {
  const layers = second ? [hidden, second] : [hidden];
  const nodes: GraphNode[] = [
    ...inputNames.map((name, i): GraphNode => ({ kind: 'input', name, x: 0, y: slot(i, inputNames.length) })),
    ...layers.flatMap(({ weights }, depth) =>
      weights.map((_, i) => layerNode(i, weights.length, second && 0.34 + 0.4 * depth)),
    ),
    ...outputNames.map(
      (name, i): GraphNode => ({ kind: 'output', name, x: 1, y: switchHeight(i, outputNames.length) }),
    ),
  ];
  let end = inputNames.length;
  const links = [...layers, output].flatMap(({ weights }) => {
    const first = end;
    end += weights.length;
    return weights.flatMap((row, to) =>
      Array.from(row, (weight, from): GraphLink => ({ from: first - row.length + from, to: first + to, weight })),
    );
  });
  return { nodes, links };
}

/** Some grids are as high as this many listed inputs, with the gap under each. */
function heightOf(grids: readonly Span[]): number {
  return grids.reduce((total, { rows }) => total + Math.ceil(rows / 2), 0);
}

/** Stacks the first inputs as grids, in their order, and lists the rest under them. */
export function withGrids(graph: Graph, wanted: readonly Omit<InputGrid, 'top' | 'height'>[]): Graph {
  const rows = inputRows(graph.nodes, wanted);
  const grids = wanted.map((grid, index) => ({
    ...grid,
    top: heightOf(wanted.slice(0, index)) / rows,
    height: (heightOf([grid]) - 0.25) / rows,
  }));
  let row = heightOf(grids);
  const nodes = graph.nodes.map((node, index) => {
    if (node.kind !== 'input') return node;
    const grid = gridOf(grids, index);
    return {
      ...node,
      y: grid ? grid.top + grid.height * slot((index - grid.first) % grid.rows, grid.rows) : slot(row++, rows),
    };
  });
  return { ...graph, nodes, grids };
}

type Span = Pick<InputGrid, 'first' | 'side' | 'rows'>;

export function gridOf<G extends Span>(grids: readonly G[], node: number): G | undefined {
  return grids.find(({ first, side, rows }) => node >= first && node < first + side * rows);
}

/** How many rows the inputs take. */
export function inputRows(nodes: readonly GraphNode[], grids: readonly Span[]): number {
  return heightOf(grids) + nodes.filter(({ kind }, node) => kind === 'input' && !gridOf(grids, node)).length;
}

/** The middle of one of `count` equal parts. */
export function slot(index: number, count: number): number {
  return (index + 0.5) / count;
}
