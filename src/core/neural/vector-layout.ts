/** What each gene of a vector stands for under a blueprint: the weights of `Vector.decode`, then a gene for each trait. */
import { clamp } from '../maths';
import { type Blueprint, type NodeId, startOf, type Trait } from './blueprint';
import type { GraphGenome } from './graph';
import type { Shape } from './mlp';
import { Vector } from './vector';

export function shapeOf({ inputs, hidden, second, outputs }: Blueprint): Shape {
  return { inputs: inputs.length - 1, hidden, second, outputs: outputs.length };
}

export function genesOf(blueprint: Blueprint): number {
  return Vector.length(shapeOf(blueprint)) + blueprint.traits.length;
}

/** The inputs without the bias, and the hidden neurons. */
export function layersOf({ inputs, bias, hidden, second = 0 }: Blueprint): { senses: NodeId[]; neurons: NodeId[] } {
  return {
    senses: inputs.filter((node) => node !== bias),
    neurons: Array.from({ length: hidden + second }, (_, index) => -1 - index),
  };
}

/** For each weight, in order, the two nodes that it joins. */
export function endsOf(blueprint: Blueprint): [from: NodeId, to: NodeId][] {
  const { senses, neurons } = layersOf(blueprint);
  const layer = (sources: readonly NodeId[], targets: readonly NodeId[]): [NodeId, NodeId][] => [
    ...targets.flatMap((to) => sources.map((from): [NodeId, NodeId] => [from, to])),
    ...targets.map((to): [NodeId, NodeId] => [blueprint.bias, to]),
  ];
  const [first, second] = [neurons.slice(0, blueprint.hidden), neurons.slice(blueprint.hidden)];
  const last = second.length > 0 ? second : first;
  return [...layer(senses, first), ...layer(first, second), ...layer(last, blueprint.outputs)];
}

/** The same weights and traits, as a graph. */
export function vectorAsGraph(genome: Vector, blueprint: Blueprint): GraphGenome {
  const ends = endsOf(blueprint);
  const traits = blueprint.traits.map((trait, index) => [trait.key, traitValue(trait, genome[ends.length + index])]);
  return {
    wires: ends.map(([from, to], gene) => ({ innovation: gene, from, to, weight: genome[gene], on: true })),
    traits: Object.fromEntries(traits),
  };
}

/** Carries vectors over to another blueprint. Genes keep their meaning, and new ones are 0. Null if nothing changes. */
export function vectorRefitter(before: Blueprint, after: Blueprint): ((genome: Vector) => Vector) | null {
  const namesOf = (blueprint: Blueprint): string[] => [
    ...endsOf(blueprint).map(String),
    ...blueprint.traits.map(({ key }) => key),
  ];
  const places = new Map(namesOf(before).map((name, gene) => [name, gene]));
  const sources = namesOf(after).map((name) => places.get(name) ?? -1);
  if (sources.length === places.size && sources.every((source, gene) => source === gene)) return null;
  return (genome) => Float64Array.from(sources, (source) => (source < 0 ? 0 : genome[source]));
}

/** A gene of 0 gives the trait's start. Its unit is a step, or half the range where founders spread over all of it. */
function traitValue(trait: Trait, gene: number): number {
  const unit = trait.start === undefined ? (trait.max - trait.min) / 2 : trait.step;
  return clamp(startOf(trait) + unit * gene, trait.min, trait.max);
}
