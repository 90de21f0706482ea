/** The graph encoding of NEAT (Stanley and Miikkulainen 2002): connections with historical markings, and the traits. */
import { type Blueprint, isHidden, type NodeId, startOf, type Trait } from './blueprint';

export interface Connection {
  readonly innovation: number;
  readonly from: NodeId;
  readonly to: NodeId;
  readonly weight: number;
  readonly on: boolean;
}

export interface GraphGenome {
  /** The connections, under their stored name, in order of innovation. Even with those that are off, they form no loop. */
  readonly wires: readonly Connection[];
  /** By the keys of the blueprint's traits. */
  readonly traits: Readonly<Record<string, number>>;
}

/** Spelt out, since a spread is several times slower and breeding does little else. */
export function altered({ innovation, from, to }: Connection, weight: number, on: boolean): Connection {
  return { innovation, from, to, weight, on };
}

/** The oldest first. */
export function hiddenOf({ wires }: GraphGenome): NodeId[] {
  const hidden = new Set<NodeId>();
  for (const { from, to } of wires) {
    if (isHidden(from)) hidden.add(from);
    if (isHidden(to)) hidden.add(to);
  }
  return [...hidden].sort((a, b) => b - a);
}

export function traitOf(genome: GraphGenome, trait: Trait): number {
  return genome.traits[trait.key] ?? startOf(trait);
}

/** Carries a genome over to another blueprint: every connection whose two ends still exist stays. */
export function refitGraph(genome: GraphGenome, { inputs, outputs, traits }: Blueprint): GraphGenome {
  const ports = new Set([...inputs, ...outputs]);
  const exists = (node: NodeId): boolean => isHidden(node) || ports.has(node);
  return {
    wires: genome.wires.filter(({ from, to }) => exists(from) && exists(to)),
    traits: Object.fromEntries(traits.map((trait) => [trait.key, traitOf(genome, trait)])),
  };
}

/** The paper's δ, with c1 = c2 = N = 1. `weightDistance` is its c3. */
export function distance({ wires: a }: GraphGenome, { wires: b }: GraphGenome, weightDistance: number): number {
  let matching = 0;
  let difference = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const order = a[i].innovation - b[j].innovation;
    if (order === 0) {
      matching++;
      difference += Math.abs(a[i].weight - b[j].weight);
    }
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return a.length + b.length - 2 * matching + (weightDistance * difference) / Math.max(matching, 1);
}
