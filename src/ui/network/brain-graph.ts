/** Lays a compiled network out for the diagram: senses left, outputs right, hidden neurons between by depth. */
import { isHidden, type NodeId } from '../../core/neural/blueprint';
import type { Network } from '../../core/neural/network';
import { mean } from '../../core/statistics';
import { type Graph, type GraphLink, type GraphNode, layerNode, slot, switchHeight } from './graph';

/** Up to so many senses all keep their rows, connected or not, so that no name moves from one champion to the next. */
export const MOST_STEADY_SENSES = 30;

interface BrainGraph extends Graph {
  /** For each node of the graph: its place among the network's nodes. */
  readonly places: readonly number[];
  /** How many senses feed nothing. */
  readonly unwired: number;
}

interface Layout {
  /** Keeps a row for every sense, however many there are. */
  readonly allSenses?: boolean;
  /** The hidden neurons are one full layer, and stand evenly in their order. */
  readonly layered?: boolean;
  /** The outputs are a few switches, drawn large. */
  readonly switches?: boolean;
}

/** `off` holds the nodes that are switched off. They are always shown. */
export function brainGraph(
  network: Network,
  nameOf: (node: NodeId) => string,
  off: readonly NodeId[],
  { allSenses, layered, switches }: Layout = {},
): BrainGraph {
  const { nodes: ids, inputCount, starts, sources, weights } = network;
  const connections: GraphLink[] = [];
  for (let to = inputCount; to < ids.length; to++) {
    for (let connection = starts[to - inputCount]; connection < starts[to - inputCount + 1]; connection++)
      connections.push({ from: sources[connection], to, weight: weights[connection] });
  }
  const all = ids.map((_, place) => place);
  const feeding = new Set(sources);
  const connected = all.slice(0, inputCount).filter((place) => feeding.has(place) || off.includes(ids[place]));
  const senses = inputCount > MOST_STEADY_SENSES && !allSenses ? connected : all.slice(0, inputCount);
  const hidden = all.filter((place) => isHidden(ids[place]));
  const outputs = all.slice(inputCount + hidden.length);

  const laid = new Map<number, GraphNode>();
  for (const [kind, x, side] of [
    ['input', 0, senses],
    ['output', 1, outputs],
  ] as const) {
    for (const [row, place] of side.entries())
      laid.set(place, {
        kind,
        x,
        y: kind === 'output' && switches ? switchHeight(row, side.length) : slot(row, side.length),
        name: nameOf(ids[place]),
      });
  }
  if (layered)
    for (const [index, place] of hidden.entries())
      laid.set(place, { ...layerNode(index, hidden.length), name: String(-ids[place]) });
  const columns = layered ? [] : byDepth(hidden, connections);
  for (const [depth, column] of columns.entries()) {
    // Each goes near the nodes that it is connected to, which keeps connections from crossing more than they must.
    const pulls = column.map((place) => {
      const ends = connections.flatMap(({ from, to }) => (from === place ? to : to === place ? from : []));
      const heights = ends.flatMap((end) => laid.get(end)?.y ?? []);
      return { place, y: heights.length > 0 ? mean(heights) : 0.5 };
    });
    for (const [row, { place, y }] of pulls.sort((a, b) => a.y - b.y).entries()) {
      const x = (depth + 1) / (columns.length + 1);
      laid.set(place, {
        kind: 'hidden',
        x,
        y: 0.04 + 0.48 * (y + slot(row, column.length)),
        name: String(-ids[place]),
      });
    }
  }

  const places = [...senses, ...hidden, ...outputs];
  const indexes = new Map(places.map((place, index) => [place, index]));
  const indexOf = (place: number): number => indexes.get(place) as number;
  return {
    nodes: places.map((place) => laid.get(place) as GraphNode),
    links: connections.map(({ from, to, weight }) => ({ from: indexOf(from), to: indexOf(to), weight })),
    off: new Set(places.filter((place) => off.includes(ids[place])).map(indexOf)),
    dense: !switches,
    places,
    unwired: inputCount - connected.length,
  };
}

/** Each neuron is one column to the right of the last that feeds it. `hidden` has each after all that feed it. */
function byDepth(hidden: readonly number[], connections: readonly GraphLink[]): number[][] {
  const depths = new Map<number, number>();
  const columns: number[][] = [];
  for (const place of hidden) {
    const feeders = connections.filter(({ to }) => to === place);
    const depth = Math.max(-1, ...feeders.map(({ from }) => depths.get(from) ?? -1)) + 1;
    depths.set(place, depth);
    columns[depth] = [...(columns[depth] ?? []), place];
  }
  return columns;
}
