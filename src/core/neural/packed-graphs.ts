/** The form in which graphs travel. Posting each connection as an object costs more than scoring it. */
import type { Connection, GraphGenome } from './graph';

export interface PackedGraphs {
  /** How many connections each has. */
  readonly sizes: Int32Array;
  /** The fields of every connection, end to end. */
  readonly fields: Float64Array;
  readonly traits: readonly GraphGenome['traits'][];
}

const FIELDS = 5;

export function packGraphs(genomes: readonly GraphGenome[]): PackedGraphs {
  const sizes = new Int32Array(genomes.map(({ wires }) => wires.length));
  const fields = new Float64Array(FIELDS * sizes.reduce((total, size) => total + size, 0));
  let next = 0;
  for (const { wires } of genomes) {
    for (const { innovation, from, to, weight, on } of wires) {
      fields[next++] = innovation;
      fields[next++] = from;
      fields[next++] = to;
      fields[next++] = weight;
      fields[next++] = on ? 1 : 0;
    }
  }
  return { sizes, fields, traits: genomes.map(({ traits }) => traits) };
}

export function unpackGraphs({ sizes, fields, traits }: PackedGraphs): GraphGenome[] {
  let next = 0;
  return traits.map((own, place) => {
    const wires: Connection[] = [];
    for (let left = sizes[place]; left > 0; left--) {
      // Flooring gives small integers, which need no memory of their own.
      wires.push({
        innovation: Math.floor(fields[next++]),
        from: Math.floor(fields[next++]),
        to: Math.floor(fields[next++]),
        weight: fields[next++],
        on: fields[next++] === 1,
      });
    }
    return { wires, traits: own };
  });
}
