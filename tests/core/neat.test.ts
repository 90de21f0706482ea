import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveXor } from '../../bench/creature/xor-task';
import { sinTurns } from '../../src/core/maths';
import { distance, hiddenOf, refitGraph } from '../../src/core/neural/graph';
import { activate, compile } from '../../src/core/neural/network';
import { crossover } from '../../src/core/optimizers/neat/crossover';
import { NO_INNOVATIONS, trackInnovations } from '../../src/core/optimizers/neat/innovation';
import { founder, MAX_HIDDEN, mutate } from '../../src/core/optimizers/neat/mutation';
import { quotas } from '../../src/core/optimizers/neat/species';
import { stream } from '../../src/core/rng';
import { mean, rankIndexes, sum } from '../../src/core/statistics';
import { cellsOf, qdScore, withEntrants } from '../../src/core/training/behaviour';

const blueprint = {
  inputs: [0, 1, 2],
  bias: 2,
  outputs: [3, 4],
  traits: [{ key: 't', min: -9, max: 9, start: 0, chance: 0.3, step: 1 }],
};
const STILL = { weightChance: 0, weightShare: 1, nudge: 0.5, redraw: 0, spread: 1, addWire: 0, addNeuron: 0 };
const mutatorOf = (settings, living = [], counters = NO_INNOVATIONS) => ({
  blueprint,
  settings: { ...STILL, ...settings },
  innovations: trackInnovations(counters, living),
});
const connection = (innovation, weight, on = true) => ({
  innovation,
  from: innovation % 3,
  to: 3 + Math.floor(innovation / 3),
  weight,
  on,
});

function grown(seed, steps) {
  const rng = stream(seed);
  let mutator = mutatorOf({});
  let genome = founder(rng, mutator, () => [0, 1]);
  for (let step = 0; step < steps; step++) {
    mutator = mutatorOf({ addWire: 0.9, addNeuron: 0.4 }, [genome], mutator.innovations.counters());
    genome = crossover(rng, mutate(rng, mutator, genome), genome);
  }
  return genome;
}

test('XOR is solved, and needs a hidden neuron', () => {
  for (const seed of [1, 2, 3]) expect(solveXor(seed).hidden).toBeGreaterThan(0);
});

test('a compiled network gives what the connections define, however the genome has grown', () => {
  for (let seed = 0; seed < 20; seed++) {
    const genome = grown(seed, 25);
    const inputs = [0.3, -0.8, 1];
    // This would never return if the connections held a loop.
    const value = (node) =>
      inputs[node] ??
      Math.tanh(
        sum(genome.wires.filter(({ to, on }) => to === node && on).map(({ from, weight }) => value(from) * weight)),
      );
    const network = compile(genome, blueprint);
    const values = Float64Array.from(network.nodes, (node) => inputs[node] ?? NaN);
    activate(network, values, Math.tanh);
    expect([...values]).toEqual(network.nodes.map(value));
    expect(new Set(genome.wires.map(({ from, to }) => `${from} ${to}`)).size).toBe(genome.wires.length);
  }
});

test('a genome stops growing', () => {
  const genome = grown(1, 600);
  expect(hiddenOf(genome).length).toBeLessThanOrEqual(MAX_HIDDEN);
  expect(genome.wires.length).toBeLessThan(90);
});

test('the same split in one generation gets the same markings', () => {
  const genome = { wires: [connection(0, 0.7)], traits: {} };
  const mutator = mutatorOf({ addNeuron: 1 }, [genome], { wires: 1, neurons: 0 });
  const [a, b] = [1, 2].map((seed) => mutate(stream(seed), mutator, genome).wires);
  expect(a).toEqual(b);
  expect(a).toEqual([
    connection(0, 0.7, false),
    { innovation: 1, from: 0, to: -1, weight: 1, on: true },
    { innovation: 2, from: -1, to: 3, weight: 0.7, on: true },
  ]);
});

test('the rate, mean and spread of each mutation match its definition', () => {
  const genome = { wires: [connection(0, 2)], traits: { t: 0 } };
  const children = (settings) =>
    Array.from({ length: 5000 }, (_, index) =>
      mutate(stream(7, index), mutatorOf(settings, [genome], { wires: 1, neurons: 0 }), genome),
    );
  const share = (list, holds) => list.filter(holds).length / list.length;
  const nudges = children({ weightChance: 0.8, weightShare: 0.5 }).map(({ wires }) => wires[0].weight - 2);
  expect(share(nudges, Boolean)).toBeCloseTo(0.4, 1.4);
  expect(mean(nudges)).toBeCloseTo(0, 1.4);
  expect(Math.sqrt(mean(nudges.filter(Boolean).map((nudge) => nudge * nudge)))).toBeCloseTo(0.5, 1.2);
  expect(share(children({ addWire: 0.2 }), ({ wires }) => wires.length === 2)).toBeCloseTo(0.2, 1.4);
  expect(share(children({ addNeuron: 0.1 }), ({ wires }) => wires.length === 3)).toBeCloseTo(0.1, 1.4);
  expect(share(children({}), ({ traits }) => traits.t !== 0)).toBeCloseTo(0.3, 1.4);
});

test("crossover lines connections up by innovation, and keeps the fitter parent's shape", () => {
  const fitter = { wires: [connection(0, 1), connection(1, 1), connection(4, 1, false)], traits: {} };
  const other = { wires: [connection(0, 2), connection(2, 2), connection(4, 2), connection(5, 2)], traits: {} };
  const children = Array.from({ length: 2000 }, (_, index) => crossover(stream(3, index), fitter, other).wires);
  expect(new Set(children.map((wires) => wires.map(({ innovation }) => innovation).join()))).toEqual(
    new Set(['0,1,4']),
  );
  expect(mean(children.map((wires) => wires[0].weight))).toBeCloseTo(1.5, 1);
  expect(mean(children.map((wires) => +wires[2].on))).toBeCloseTo(0.25, 1);
  expect(distance(fitter, other, 0.4)).toBe(3.4);
});

test('refitting keeps just the connections whose two ends exist', () => {
  const genome = grown(2, 10);
  const kept = refitGraph(genome, { ...blueprint, inputs: [1, 2, 9], outputs: [3] }).wires;
  expect(kept).toEqual(genome.wires.filter(({ from, to }) => from !== 0 && to !== 4));
  expect(kept.length).toBeLessThan(genome.wires.length);
});

test('quotas add up exactly, and each is within one of its share', () => {
  fc.assert(
    fc.property(
      fc.array(
        fc.nat(1000).map((n) => n / 7),
        { minLength: 1 },
      ),
      fc.nat(1000),
      (weights, total) => {
        const counts = quotas(weights, total);
        expect(sum(counts)).toBe(total);
        const shares = weights.map((weight) => (sum(weights) ? weight / sum(weights) : 1 / weights.length));
        for (const [index, count] of counts.entries())
          expect(Math.abs(count - shares[index] * total)).toBeLessThan(1 + 1e-9);
      },
    ),
    { seed: 1 },
  );
});

test('a grid keeps the top scorer of each cell, and never a NaN', () => {
  const axis = { min: 0, max: 1 };
  const space = { axes: [axis, axis], grid: [0, 1] };
  expect(cellsOf(space, Float64Array.of(-3, 0, 0.3, 0.13, 1, 7))).toEqual(Uint8Array.of(0, 10, 63));
  const none = new Float64Array();
  const grid = withEntrants(null, {
    genomes: Array(6).fill({ wires: [], traits: {} }),
    ids: Float64Array.of(0, 1, 2, 3, 4, 5),
    cells: Uint8Array.of(5, 2, 5, 5, 5, 7),
    scores: Float64Array.of(1, -4, 3, 2, NaN, NaN),
    behaviours: none,
    measures: none,
    parents: none,
    ancestry: none,
  });
  expect([...grid.ids]).toEqual([1, 2]);
  expect(qdScore(grid)).toBe(3);
  expect(rankIndexes([1, NaN, 3, 1])).toEqual([2, 0, 3, 1]);
});

test('the portable sine agrees with the built-in one', () => {
  for (let turns = -3; turns < 30; turns += 0.0137)
    expect(sinTurns(turns)).toBeCloseTo(Math.sin(2 * Math.PI * turns), 12);
});
