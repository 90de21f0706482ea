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

/** A square of inputs that are on or off, from node `first`, column by column. */
export interface InputGrid {
  readonly name: string;
  readonly first: number;
  readonly side: number;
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
export function layerNode(index: number, count: number): GraphNode {
  const columns = Math.ceil(count / LONGEST_COLUMN);
  const rows = Math.ceil(count / columns);
  return {
    kind: 'hidden',
    x: 0.54 + 0.055 * (Math.floor(index / rows) - (columns - 1) / 2),
    y: slot(index % rows, rows),
  };
}

/** The `y` of one of `count` outputs that are drawn large. */
export function switchHeight(index: number, count: number): number {
  return 0.1 + 0.8 * slot(index, count);
}

/** The nodes are the inputs, then the hidden neurons, then the outputs. */
export function mlpGraph(
  { hidden, output }: Mlp,
  inputNames: readonly string[],
  outputNames: readonly string[],
): Graph {
  const count = hidden.weights.length;
  const nodes: GraphNode[] = [
    ...inputNames.map((name, i): GraphNode => ({ kind: 'input', name, x: 0, y: slot(i, inputNames.length) })),
    ...hidden.weights.map((_, i) => layerNode(i, count)),
    ...outputNames.map(
      (name, i): GraphNode => ({ kind: 'output', name, x: 1, y: switchHeight(i, outputNames.length) }),
    ),
  ];
  const linksOf = (weights: readonly Float64Array[], firstFrom: number, firstTo: number): GraphLink[] =>
    weights.flatMap((row, to) =>
      Array.from(row, (weight, from) => ({ from: firstFrom + from, to: firstTo + to, weight })),
    );
  return {
    nodes,
    links: [
      ...linksOf(hidden.weights, 0, inputNames.length),
      ...linksOf(output.weights, inputNames.length, inputNames.length + count),
    ],
  };
}

/** A grid is as high as this many listed inputs, with the gap under it. */
const GRID_ROWS = 4;

/** Stacks the first inputs as grids, in their order, and lists the rest under them. */
export function withGrids(graph: Graph, wanted: readonly Omit<InputGrid, 'top' | 'height'>[]): Graph {
  const rows = inputRows(graph.nodes, wanted);
  const grids = wanted.map((grid, index) => ({
    ...grid,
    top: (index * GRID_ROWS) / rows,
    height: (GRID_ROWS - 0.25) / rows,
  }));
  let row = GRID_ROWS * grids.length;
  const nodes = graph.nodes.map((node, index) => {
    if (node.kind !== 'input') return node;
    const grid = gridOf(grids, index);
    return {
      ...node,
      y: grid ? grid.top + grid.height * slot((index - grid.first) % grid.side, grid.side) : slot(row++, rows),
    };
  });
  return { ...graph, nodes, grids };
}

type Span = Pick<InputGrid, 'first' | 'side'>;

export function gridOf<G extends Span>(grids: readonly G[], node: number): G | undefined {
  return grids.find(({ first, side }) => node >= first && node < first + side * side);
}

/** How many rows the inputs take. */
export function inputRows(nodes: readonly GraphNode[], grids: readonly Span[]): number {
  return GRID_ROWS * grids.length + nodes.filter(({ kind }, node) => kind === 'input' && !gridOf(grids, node)).length;
}

/** The middle of one of `count` equal parts. */
export function slot(index: number, count: number): number {
  return (index + 0.5) / count;
}
