/** Genomes as they are stored, in both encodings. */
import * as v from 'valibot';
import { SWITCH, TEXT } from '../json-file';
import type { NodeId } from '../neural/blueprint';
import { type Connection, type GraphGenome, hiddenOf } from '../neural/graph';
import type { Vector } from '../neural/vector';
import type { Counters } from '../optimizers/neat/innovation';
import { MAX_HIDDEN, MAX_WEIGHT } from '../optimizers/neat/mutation';
import { list, number, object, record, rising, type Schema, typedArray, whole } from './fields';

export const INNOVATIONS: Schema<Counters> = object({ wires: whole(), neurons: whole() });

const NODE = whole(Number.MIN_SAFE_INTEGER);
const CONNECTION = object({
  innovation: whole(),
  from: NODE,
  to: NODE,
  weight: number(-MAX_WEIGHT, MAX_WEIGHT),
  on: SWITCH,
});
const CONNECTIONS = v.pipe(
  rising('innovation', list(CONNECTION), { ties: true }),
  v.check((wires) => hiddenOf({ wires, traits: {} }).length <= MAX_HIDDEN, `must have at most ${MAX_HIDDEN} neurons`),
  v.check((wires) => !hasLoop(wires), 'must form no loop'),
);

/** No trait lies further from 0 than `traitLimit`. */
export function graphSchema(traitLimit: number): Schema<GraphGenome> {
  return object({ wires: CONNECTIONS, traits: record(TEXT, number(-traitLimit, traitLimit)) });
}

export function vectorSchema(genes: number): Schema<Vector> {
  return typedArray(Float64Array, genes);
}

/** Takes away each node that nothing feeds, with its connections. Only a loop can keep a node from going. */
function hasLoop(wires: readonly Connection[]): boolean {
  const nodes = new Map<NodeId, { feeds: number; targets: NodeId[] }>();
  const nodeOf = (id: NodeId) => {
    const node = nodes.get(id) ?? { feeds: 0, targets: [] };
    nodes.set(id, node);
    return node;
  };
  for (const { from, to } of wires) {
    nodeOf(from).targets.push(to);
    nodeOf(to).feeds++;
  }
  const gone = [...nodes.values()].filter(({ feeds }) => feeds === 0);
  for (const { targets } of gone) for (const id of targets) if (--nodeOf(id).feeds === 0) gone.push(nodeOf(id));
  return gone.length < nodes.size;
}
