import { describe, expect, test } from 'vitest';
import { packGraphs, unpackGraphs } from '../../src/core/neural/packed-graphs';
import { ENDINGS } from '../../src/core/platform/engine';
import { buildLevel } from '../../src/core/platform/level';
import { gaussian, integer, pick, stream } from '../../src/core/rng';
import { attempt, blueprintOf } from '../../src/labs/platformer/model/agent/attempt';
import { generateLevel } from '../../src/labs/platformer/model/levels/generator';
import { CLASSIC, expectSame, genesPerNeuron, onEngine } from '../support/kernel';
import { draw, hold, randomLevel } from '../support/levels';

const [BIAS, LEFT, RIGHT, JUMP] = [11, 12, 13, 14];

/** Each connection is [from, to, weight], and is on unless a fourth value says otherwise. */
const graphOf = (connections) => ({
  wires: connections.map(([from, to, weight, on = true], innovation) => ({ innovation, from, to, weight, on })),
  traits: {},
});

/** Has neurons that nothing feeds or that feed nothing, and sums near 0 in play, so that its decisions keep changing. */
function restless(rng, level, set, hidden, count, scale = 1) {
  const settings = { ...CLASSIC, ...set, hidden: 1 };
  const { inputs, bias, outputs } = blueprintOf(settings);
  const neurons = Array.from({ length: hidden }, (_, index) => -1 - ((index * 37) % 101));
  const connections = Array.from({ length: count }, () => {
    const place = rng() < 0.5 ? hidden : integer(rng, 0, hidden);
    const sense = pick(rng, rng() < 0.3 ? inputs.slice(-5) : inputs);
    const from = place > 0 && rng() < 0.5 ? pick(rng, neurons.slice(0, place)) : sense;
    return [from, neurons[place] ?? pick(rng, outputs), scale * gaussian(rng), rng() < 0.9];
  });
  const squashed = attempt(level, graphOf(connections), settings).begin().activity.outputs;
  const biases = [-1, 1, 0].map((lean, index) => {
    const sum = squashed[index] / Math.sqrt(1 - squashed[index] ** 2);
    return [bias, outputs[index], -sum + scale * (lean * rng() + 0.3 * gaussian(rng))];
  });
  return graphOf([...connections, ...biases]);
}

test.each(['classic', 'vision', 'footing'])(
  'random graphs with %s sensors, held decisions and little patience',
  (sensors) => {
    const endings = new Set();
    let turns = 0;
    for (let round = 0; round < 40; round++) {
      const rng = stream(7, round);
      const set = { sensors, decideEvery: pick(rng, [1, 1, 2, 5]), patience: pick(rng, [0, 0, 1, 25, 120]) };
      const levels = [randomLevel(round, 200), buildLevel(generateLevel(round), 200)];
      const hidden = pick(rng, [0, 1, 3, 10, 40]);
      const genomes = [10, 40, 130].map((count) => restless(rng, levels[0], set, hidden, count));
      // A vector between them shows anything that one encoding leaves behind for the other.
      const vector = Float64Array.from({ length: genesPerNeuron(set) + 3 }, () => gaussian(rng));
      for (const { ending, moments } of expectSame(genomes.toSpliced(1, 0, vector), levels, set).flat()) {
        const buttons = moments.map(({ activity }) => activity.outputs.map((output) => output > 0).join());
        turns += buttons.filter((now, frame) => frame > 0 && now !== buttons[frame - 1]).length;
        endings.add(ending);
      }
    }
    expect(endings).toEqual(new Set(ENDINGS));
    expect(turns).toBeGreaterThan(1000);
  },
);

test.each([0, 1e-300, 1e-160, 1e-23, 1e-15, 13])('weights of size %d', (scale) => {
  const level = buildLevel(generateLevel(1), 150);
  for (const sensors of ['classic', 'vision']) {
    const genomes = [0, 1, 2, 3].map((index) => restless(stream(8, index), level, { sensors }, 8, 60, scale));
    expectSame(genomes, [level], { sensors });
  }
});

test('graphs come through packing whole', () => {
  const genomes = [
    { ...restless(stream(9), randomLevel(1), {}, 5, 30), traits: { clock: 0.1 } },
    graphOf([]),
    graphOf([[-(2 ** 40), 2 ** 40, -0, false]]),
  ];
  expect(unpackGraphs(structuredClone(packGraphs(genomes)))).toEqual(genomes);
});

describe('rounding and odd shapes', () => {
  const flat = draw(['M-----------', 'XXXXXXXXXXXX'], 20);
  const TINY = 2 ** -60;
  const chain = (weight) => (to) => [
    [BIAS, -1, weight],
    ...Array.from({ length: 39 }, (_, index) => [-1 - index, -2 - index, weight]),
    [-40, to, weight],
  ];
  // On flat ground, sensors 0 to 5 read 1.
  const sumOf = (weights) => (to) => weights.map((weight, index) => [5 - index, to, weight]);
  const throughNeuron = (offset) => (to) => [
    [0, -1, 3],
    [-1, to, 1],
    [BIAS, to, -3 / Math.sqrt(10) + offset],
  ];

  test.each([
    ['no connections', sumOf([]), false],
    ['a sum of exactly 0', sumOf([1, -1]), false],
    ['the least number', sumOf([Number.MIN_VALUE]), true],
    ['connections in order of innovation', sumOf([1, -1, TINY]), true],
    ['a small term that is lost', sumOf([TINY, 1, -1]), false],
    ['a neuron to the last bit', throughNeuron(0), false],
    ['one ulp above it', throughNeuron(Number.EPSILON / 2), true],
    ['a connection that is off', (to) => [[BIAS, to, 1, false]], false],
    ['a neuron that nothing feeds', (to) => [[-7, to, 1]], false],
    ['a connection from a node that is no input', (to) => [[60, to, 1]], false],
    ['the longest chain, whose gain is too large for 32 bits', chain(40), true],
    ['the same, too small for 32 bits', chain(1e-5), true],
  ])('%s', (_, connectionsTo, on) => {
    const genomes = [LEFT, RIGHT, JUMP].map((output) => graphOf(connectionsTo(output)));
    const moved = expectSame(genomes, [flat]).map(([{ path }]) => path[2] !== path[0] || path[3] !== path[1]);
    expect(moved).toEqual([on, on, on]);
  });

  test.each([
    ['classic', 1, 11],
    ['vision', 3, 12],
  ])('a sum that creeps up to 0 is caught on the very frame, with %s sensors', (sensors, stride, least) => {
    const rows = ['------XX'.padEnd(26, '-'), ...hold('-'.repeat(26), 3), 'M-------------------E-----'];
    const level = draw([...rows, 'XXXXXXXXXXX--XXXXXXXXXXXXX'], 200);
    const settings = { ...CLASSIC, sensors, hidden: 1 };
    const { bias, outputs } = blueprintOf(settings);
    const [, right, jump] = outputs;
    const { moments } = onEngine(
      level,
      graphOf([
        [bias, right, 1],
        [bias, jump, 1],
      ]),
      settings,
    );
    const readingsOf = (input) => [...new Set(moments.map((moment) => moment.sensors[input]))];
    const changing = [...moments[0].sensors.keys()].filter((input) => readingsOf(input).length > 1);
    const inputs = changing.filter((input, index) => index % stride === 0 || input >= bias - 4);
    expect(inputs.length).toBeGreaterThanOrEqual(least);
    for (const input of inputs) {
      const readings = readingsOf(input);
      // It hops right until the neuron is at, or one ulp beyond, a value that it will meet.
      const genomes = readings.slice(0, 3).flatMap((reading) =>
        [1, -1].flatMap((sign) =>
          [-1, 0, 1].map((ulps) => {
            const limit = reading / Math.sqrt(1 + reading * reading) + ulps * Number.EPSILON;
            return graphOf([
              [input, -1, 1],
              [-1, right, sign],
              [bias, right, -sign * limit],
              [bias, jump, 1],
            ]);
          }),
        ),
      );
      expectSame(genomes, [level], { sensors });
    }
  });
});
