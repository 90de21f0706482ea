/** The genome of NEAT (Stanley and Miikkulainen 2002): wires with historical markings, and a few numbers beside them. */

/** Inputs and outputs have ids from 0 up, which the task gives them. Hidden neurons count down from -1. */
export type NodeId = number;

export interface Wire {
  readonly innovation: number;
  readonly from: NodeId;
  readonly to: NodeId;
  readonly weight: number;
  readonly on: boolean;
}

export interface NeatGenome {
  /** In order of innovation. Even with those that are off, they form no loop. */
  readonly wires: readonly Wire[];
  /** By the keys of the blueprint's traits. */
  readonly traits: Readonly<Record<string, number>>;
}

/** A number that evolves beside the wires, such as a clock's speed. */
export interface Trait {
  readonly key: string;
  readonly min: number;
  readonly max: number;
  /** Where a genome that lacks it starts. Without this, founders spread over the whole range. */
  readonly start?: number;
  /** The chance that a child's is nudged, and the σ of the nudge. */
  readonly chance: number;
  readonly step: number;
}

/** What a task's genomes can be made of. */
export interface Blueprint {
  readonly inputs: readonly NodeId[];
  /** The input that is always 1. */
  readonly bias: NodeId;
  readonly outputs: readonly NodeId[];
  readonly traits: readonly Trait[];
}

export function isHidden(node: NodeId): boolean {
  return node < 0;
}

/** The oldest first. */
export function hiddenOf({ wires }: NeatGenome): NodeId[] {
  const hidden = new Set<NodeId>();
  for (const { from, to } of wires) {
    if (isHidden(from)) hidden.add(from);
    if (isHidden(to)) hidden.add(to);
  }
  return [...hidden].sort((a, b) => b - a);
}

export function traitOf(genome: NeatGenome, trait: Trait): number {
  return genome.traits[trait.key] ?? trait.start ?? (trait.min + trait.max) / 2;
}

/** Carries a genome over to another blueprint: every wire whose two ends still exist stays. */
export function refit(genome: NeatGenome, { inputs, outputs, traits }: Blueprint): NeatGenome {
  const ports = new Set([...inputs, ...outputs]);
  const exists = (node: NodeId): boolean => isHidden(node) || ports.has(node);
  return {
    wires: genome.wires.filter(({ from, to }) => exists(from) && exists(to)),
    traits: Object.fromEntries(traits.map((trait) => [trait.key, traitOf(genome, trait)])),
  };
}
