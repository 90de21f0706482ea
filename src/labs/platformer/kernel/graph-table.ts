/** A graph genome as the kernel reads it: a list of connections, in the order in which they are added up. */
import { isHidden, type NodeId } from '../../../core/neural/blueprint';
import type { GraphGenome } from '../../../core/neural/graph';
import { OUTPUT_COUNT } from '../model/sensors/ranges';
import * as at from './layout';

export const CONNECTION_BYTES = 4 * at.CONNECTION_FIELDS;

/**
 * Lists the connections into each node together, after those of all that feed it, and counts what it listed. Whatever
 * reaches no output is left out. Inputs and outputs keep their ids, and hidden neurons are numbered on from there.
 */
export function writeGraph(
  table: DataView,
  { wires }: GraphGenome,
  sensors: number,
): { connections: number; hidden: number } {
  const firstOutput = sensors + 1;
  const firstHidden = firstOutput + OUTPUT_COUNT;
  const hidden: NodeId[] = [];
  let connections = 0;
  const list = (node: NodeId, number: number): void => {
    const incoming = wires.filter(({ from, to, on }) => to === node && on && from < firstOutput);
    for (const { from } of incoming) {
      if (isHidden(from) && !hidden.includes(from)) list(from, firstHidden + hidden.push(from) - 1);
    }
    for (const { from, weight } of incoming) {
      const record = CONNECTION_BYTES * connections++;
      table.setFloat64(record, weight, true);
      table.setInt32(record + 4 * at.CONNECTION_FROM, isHidden(from) ? firstHidden + hidden.indexOf(from) : from, true);
      table.setInt32(record + 4 * at.CONNECTION_TO, number, true);
    }
  };
  for (let output = firstOutput; output < firstHidden; output++) list(output, output);
  return { connections, hidden: hidden.length };
}
