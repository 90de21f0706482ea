/** How NEAT's genomes begin and change. */
import { clamp } from '../../maths';
import type { Blueprint, NodeId } from '../../neural/blueprint';
import { altered, type Connection, type GraphGenome, hiddenOf, traitOf } from '../../neural/graph';
import { gaussian, pick, type Rng } from '../../rng';
import type { Innovations } from './innovation';

export interface MutationSettings {
  /** The chance that a child's weights are mutated at all, and then the share of them that is. */
  readonly weightChance: number;
  readonly weightShare: number;
  /** The σ of a nudge. */
  readonly nudge: number;
  /** The share of mutated weights that are drawn anew instead. */
  readonly redraw: number;
  /** The σ of a new weight. */
  readonly spread: number;
  readonly addWire: number;
  readonly addNeuron: number;
}

/** All that making a child needs. */
export interface Mutator {
  readonly blueprint: Blueprint;
  readonly settings: MutationSettings;
  readonly innovations: Innovations;
}

export const MAX_WEIGHT = 40;
/** A genome stops growing at these sizes, so a long run's generations cost no more and more. */
export const MAX_HIDDEN = 40;
const MAX_CONNECTIONS_PER_NODE = 6;
const CONNECTION_TRIES = 20;

/** A genome with no hidden neuron. `inputsOf` chooses the inputs that an output starts with. */
export function founder(rng: Rng, mutator: Mutator, inputsOf: (rng: Rng) => Iterable<NodeId>): GraphGenome {
  const { outputs, traits } = mutator.blueprint;
  const wires = outputs.flatMap((to) =>
    [...new Set(inputsOf(rng))].map((from) => randomConnection(rng, mutator, from, to)),
  );
  return {
    wires: inOrder(wires),
    traits: Object.fromEntries(traits.map(({ key, min, max, start }) => [key, start ?? min + rng() * (max - min)])),
  };
}

export function mutate(rng: Rng, mutator: Mutator, genome: GraphGenome): GraphGenome {
  const { settings, blueprint } = mutator;
  let { wires } = genome;
  if (rng() < settings.weightChance) {
    wires = wires.map((connection) =>
      rng() < settings.weightShare ? reweighed(rng, settings, connection) : connection,
    );
  }
  const most = MAX_CONNECTIONS_PER_NODE * (blueprint.inputs.length + blueprint.outputs.length + 8);
  if (rng() < settings.addNeuron && wires.length < most) wires = withNeuron(rng, mutator, { ...genome, wires });
  if (rng() < settings.addWire && wires.length < most) wires = withConnection(rng, mutator, { ...genome, wires });
  const traits = blueprint.traits.map((trait) => {
    const nudge = rng() < trait.chance ? gaussian(rng) * trait.step : 0;
    return [trait.key, clamp(traitOf(genome, trait) + nudge, trait.min, trait.max)];
  });
  return { wires, traits: Object.fromEntries(traits) };
}

function reweighed(rng: Rng, { redraw, spread, nudge }: MutationSettings, connection: Connection): Connection {
  const weight = rng() < redraw ? gaussian(rng) * spread : connection.weight + gaussian(rng) * nudge;
  return altered(connection, clamp(weight, -MAX_WEIGHT, MAX_WEIGHT), connection.on);
}

/** Splits a connection, but none from the bias. The new pair starts near to the old connection: 1 in, and the old weight out. */
function withNeuron(rng: Rng, { innovations, blueprint }: Mutator, genome: GraphGenome): readonly Connection[] {
  const live = genome.wires.filter((connection) => connection.on && connection.from !== blueprint.bias);
  const hidden = hiddenOf(genome);
  if (live.length === 0 || hidden.length >= MAX_HIDDEN) return genome.wires;
  const split = pick(rng, live);
  const neuron = innovations.neuron(split);
  if (hidden.includes(neuron)) return genome.wires;
  return inOrder([
    ...genome.wires.map((connection) => (connection === split ? altered(split, split.weight, false) : connection)),
    newConnection(innovations, split.from, neuron, 1),
    newConnection(innovations, neuron, split.to, split.weight),
  ]);
}

/** Joins two nodes that no connection joins, where that closes no loop. */
function withConnection(rng: Rng, mutator: Mutator, genome: GraphGenome): readonly Connection[] {
  const { wires } = genome;
  const hidden = hiddenOf(genome);
  const sources = [...mutator.blueprint.inputs, ...hidden];
  const targets = [...mutator.blueprint.outputs, ...hidden];
  for (let tries = 0; tries < CONNECTION_TRIES && targets.length > 0; tries++) {
    const from = pick(rng, sources);
    const to = pick(rng, targets);
    const taken = wires.some((connection) => connection.from === from && connection.to === to);
    if (!taken && !leadsTo(wires, to, from)) return inOrder([...wires, randomConnection(rng, mutator, from, to)]);
  }
  return wires;
}

function leadsTo(wires: readonly Connection[], start: NodeId, end: NodeId): boolean {
  const reached = new Set([start]);
  for (const node of reached) for (const { from, to } of wires) if (from === node) reached.add(to);
  return reached.has(end);
}

function randomConnection(rng: Rng, { innovations, settings }: Mutator, from: NodeId, to: NodeId): Connection {
  return newConnection(innovations, from, to, clamp(gaussian(rng) * settings.spread, -MAX_WEIGHT, MAX_WEIGHT));
}

function newConnection(innovations: Innovations, from: NodeId, to: NodeId, weight: number): Connection {
  return { innovation: innovations.connection(from, to), from, to, weight, on: true };
}

function inOrder(wires: Connection[]): Connection[] {
  return wires.sort((a, b) => a.innovation - b.innovation);
}
