import * as v from 'valibot';
import { NUMBER, SWITCH, TEXT } from '../json-file';
import { hiddenOf, type NeatGenome, type NodeId, type Wire } from '../optimizers/neat/genome';
import type { Counters } from '../optimizers/neat/innovation';
import { MAX_HIDDEN, MAX_WEIGHT } from '../optimizers/neat/mutation';
import type { NeatState } from '../optimizers/neat/neat';
import { rankIndexes } from '../statistics';
import { given, list, number, object, record, rising, type Schema, whole } from './fields';

export const INNOVATIONS: Schema<Counters> = object({ wires: whole(), neurons: whole() });

const NODE = whole(Number.MIN_SAFE_INTEGER);
const WIRE = object({ innovation: whole(), from: NODE, to: NODE, weight: number(-MAX_WEIGHT, MAX_WEIGHT), on: SWITCH });
const WIRES = v.pipe(
  rising('innovation', list(WIRE), { ties: true }),
  v.check((wires) => hiddenOf({ wires, traits: {} }).length <= MAX_HIDDEN, `must have at most ${MAX_HIDDEN} neurons`),
  v.check((wires) => !hasLoop(wires), 'must form no loop'),
);

/** No trait lies further from 0 than `traitLimit`. */
export function neatGenomeSchema(traitLimit: number): Schema<NeatGenome> {
  return object({ wires: WIRES, traits: record(TEXT, number(-traitLimit, traitLimit)) });
}

/** `scores` are those of the generation that the state was last told. */
export function neatStateSchema(genome: Schema<NeatGenome>, scores: readonly number[]): Schema<NeatState> {
  const [top] = rankIndexes(scores);
  const head = { speciesEver: whole(1), species: list(v.unknown(), 1) };
  return given(object(head), ({ speciesEver, species: { length } }) => {
    const id = whole(1, speciesEver);
    const species = object({ id, parent: v.nullable(id), representative: genome, best: NUMBER, stale: whole() });
    return object({
      species: rising('id', list(species)),
      members: v.pipe(
        list(list(whole(0, scores.length - 1), 1), length, length),
        v.check(
          (members) => members.flat().length === scores.length && new Set(members.flat()).size === scores.length,
          'must hold each place of the population once',
        ),
        v.check((members) => members.some(([first]) => first === top), 'must have the top score first in its species'),
      ),
      speciesEver: head.speciesEver,
      threshold: number(0),
      best: v.nullable(NUMBER),
      stale: whole(),
    });
  });
}

/** Takes away each node that nothing feeds, with its wires. Only a loop can keep a node from going. */
function hasLoop(wires: readonly Wire[]): boolean {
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
