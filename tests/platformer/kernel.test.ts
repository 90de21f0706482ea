import { describe, expect, test } from 'vitest';
import { ENDINGS } from '../../src/core/platform/engine';
import { atSpeeds, buildLevel } from '../../src/core/platform/level';
import { gaussian, integer, stream } from '../../src/core/rng';
import { attempt } from '../../src/labs/platformer/model/agent/attempt';
import { generateLevel } from '../../src/labs/platformer/model/levels/generator';
import { CLASSIC, expectSame, genesPerNeuron, kernel, onEngine } from '../support/kernel';
import { ALL_SPEEDS, draw, hold, randomLevel } from '../support/levels';

/** Random weights, with each output's bias set so that its sum is near 0 in play and decisions keep changing. */
function restless(rng, hidden, level, scale = 1, set = {}) {
  const genome = Float64Array.from({ length: genesPerNeuron(set) * hidden + 3 }, () => scale * gaussian(rng));
  genome.fill(0, -3);
  const { outputs } = attempt(level, genome, { ...CLASSIC, ...set, hidden }).begin().activity;
  for (const [i, lean] of [-1, 1, 0].entries()) {
    genome[genome.length - 3 + i] =
      -outputs[i] + scale * scale * Math.sqrt(hidden) * (lean * rng() + 0.3 * gaussian(rng));
  }
  return genome;
}

/** `neurons` are [bias, {sensor: weight}], and `outputs` are [bias, {neuron: weight}] for left, right and jump. */
function craft(neurons, outputs) {
  const layer = (rows, inputs) => [
    ...rows.flatMap(([, weights]) => Array.from({ length: inputs }, (_, i) => weights?.[i] ?? 0)),
    ...rows.map(([bias]) => bias),
  ];
  return Float64Array.from([...layer(neurons, 11), ...layer(outputs, neurons.length)]);
}

/** Runs right, and jumps near a hole or an enemy. */
const runner = craft(
  [
    [0.05, { 4: -1 }],
    [0.15, { 5: -1 }],
  ],
  [[-1], [1], [-0.001, { 0: 1, 1: 1 }]],
);

test('random genomes on random levels, through all four endings', () => {
  const endings = new Set();
  for (let seed = 0; seed < 150; seed++) {
    const rng = stream(1, seed);
    const levels = Array.from({ length: integer(rng, 1, 3) }, (_, i) => randomLevel(3 * seed + i, 300));
    const hidden = integer(rng, 1, 18);
    const genomes = [0, 1, 2].map(() => restless(rng, hidden, levels[0]));
    for (const { ending } of expectSame(genomes, levels, { speedBonus: seed % 2 ? 'goal' : 'always' }).flat())
      endings.add(ending);
  }
  expect(endings).toEqual(new Set(ENDINGS));
});

test.each([1, 2, 15, 16, 17, 31, 33, 64, 127, 255, 256])('%d hidden neurons', (hidden) => {
  const levels = [randomLevel(hidden, 200), buildLevel(generateLevel(hidden), 200)];
  const genomes = [0, 1, 2].map((index) => restless(stream(2, index), hidden, levels[1]));
  expectSame(genomes, levels);
});

test.each([0, 1e-160, 1e-23, 1e-15, 1e18, 3e18, 1e19, 1e100, 1e154, 1e300])('weights of size %d', (scale) => {
  const levels = [randomLevel(5, 200), buildLevel(generateLevel(1), 200)];
  const genomes = Array.from({ length: 8 }, (_, index) => restless(stream(3, index), 5, levels[1], scale));
  expectSame(genomes, levels);
});

test.each(['classic', 'vision', 'footing'])('%s sensors, with held decisions and little patience', (sensors) => {
  const endings = new Set();
  for (let round = 0; round < (sensors === 'footing' ? 30 : 60); round++) {
    const rng = stream(99, round);
    const set = { sensors, decideEvery: integer(rng, 1, 5), patience: [0, 1, 25, 120][round % 4] };
    const levels = [
      randomLevel(500 + round),
      round % 5 ? randomLevel(600 + round) : buildLevel(generateLevel(round), 600),
    ];
    const hidden = [1, 16, 20][round % 3];
    const genomes = [0, 1, 2].map(() => restless(rng, hidden, levels[0], 1, set));
    for (const { ending } of expectSame(genomes, levels, set).flat()) endings.add(ending);
  }
  expect(endings).toEqual(new Set(ENDINGS));
});

test.each(['classic', 'vision', 'footing'])(
  '%s sensors stay in range, and the bits alike, at every pair of speeds',
  (sensors) => {
    const endings = new Set();
    for (const [round, speeds] of ALL_SPEEDS.entries()) {
      const level = atSpeeds(randomLevel(900 + round, 150), speeds);
      const genomes = [0, 1].map((index) => restless(stream(round, index), 4, level, 1, { sensors }));
      for (const [{ ending, moments }] of expectSame(genomes, [level], { sensors })) {
        endings.add(ending);
        expect(moments.every((moment) => moment.sensors.every((reading) => Math.abs(reading) <= 1))).toBe(true);
      }
    }
    expect(endings).toEqual(new Set(ENDINGS));
  },
);

test('the highest jump from the top row stays in the tables, and meets the goal column', () => {
  const hopper = craft([[1]], [[-1], [1], [1]]);
  const levels = [4, 6, 8].map((runSpeed) =>
    atSpeeds(draw(['MXXXXXXF--', 'XXXXXXXXXX'], 200), { runSpeed, jumpSpeed: 16 }),
  );
  const rooftop = levels.map((level) => ({ ...level, start: { x: 36, y: -28 } }));
  const [episodes] = expectSame([hopper], rooftop);
  expect(episodes.map(({ ending }) => ending)).toEqual(['goal', 'goal', 'goal']);
  expect(Math.min(...episodes[0].path)).toBe(-28 - 248);
});

test('evolved genomes, which get far', () => {
  const rng = stream(4);
  const levels = [1, 2, 42].map((seed) => buildLevel(generateLevel(seed)));
  let population = [runner];
  for (let generation = 0; generation < 30; generation++) {
    const { scores } = kernel.score(population, levels, { ...CLASSIC, hidden: 2, speedBonus: 'goal' });
    const best = population[scores.indexOf(Math.max(...scores))];
    population = [best, ...Array.from({ length: 40 }, () => best.map((gene) => gene + 0.02 * gaussian(rng)))];
  }
  const scores = expectSame(population.slice(0, 10), levels).flatMap((all) => all.map(({ score }) => score));
  expect(Math.max(...scores)).toBeGreaterThan(80);
});

test('the largest level, to its end', () => {
  const rows = [
    ...hold('-'.repeat(4000), 62),
    `M${'-'.repeat(3938)}E${'-'.repeat(60)}`,
    `${'X'.repeat(38)}--`.repeat(100),
  ];
  const [[episode]] = expectSame([runner], [draw(rows)]);
  expect(episode.score).toBeGreaterThan(3900);
});

describe('rounding', () => {
  const flat = draw(['M-----------', 'XXXXXXXXXXXX'], 20);
  const BIG = 2 ** 53;
  const one = [1];

  // On flat ground, sensors 0 to 5, 8 and 9 read 1.
  test.each([
    ['a sum of exactly 0', [one], [-1, { 0: 1 }], false],
    ['one ulp above 0', [[1 + Number.EPSILON]], [-1, { 0: 1 }], true],
    ['one ulp below 0', [one], [-1 - Number.EPSILON, { 0: 1 }], false],
    ['the least number', [one], [0, { 0: Number.MIN_VALUE }], true],
    ['the hidden bias first', [[1, { 0: BIG, 1: -BIG }]], [0, { 0: 1 }], false],
    ['ground sensors in order', [[0, { 0: BIG, 1: -BIG, 2: 0.5 }]], [0, { 0: 1 }], true],
    ['ground sensors before the rest', [[0, { 3: 0.5, 4: BIG, 5: -BIG }]], [0, { 0: 1 }], false],
    ['the rest in order', [[0, { 4: BIG, 8: -BIG, 9: 0.5 }]], [0, { 0: 1 }], true],
    ['the output bias first', [one, one], [1, { 0: BIG, 1: -BIG }], false],
    ['neurons in order', [one, one, one], [BIG, { 0: 1, 1: 1, 2: -BIG }], false],
    ['neurons in order across groups', hold(one, 18), [0, { 14: BIG, 16: -BIG, 17: 0.5 }], true],
    ['no fused multiply and add', [[1 + 2 ** -30]], [-1 - 2 ** -29, { 0: 1 + 2 ** -30 }], false],
  ])('%s', (_, neurons, output, on) => {
    const genomes = [0, 1, 2].map((index) => craft(neurons, hold([-1], 3).with(index, output)));
    const moved = expectSame(genomes, [flat]).map(([{ path }]) => path[2] !== path[0] || path[3] !== path[1]);
    expect(moved).toEqual([on, on, on]);
  });

  test('a sum that creeps up to 0 is caught on the very frame, for each sensor', () => {
    const level = draw(
      [
        '------XX------------------',
        ...hold('-'.repeat(26), 3),
        'M-------------------E-----',
        'XXXXXXXXXXX--XXXXXXXXXXXXX',
      ],
      200,
    );
    const hopper = craft([one], [[-1], [1], [1]]);
    const { moments } = onEngine(level, hopper, { ...CLASSIC, hidden: 1 });
    for (let sensor = 0; sensor < 11; sensor++) {
      const readings = [...new Set(moments.map((moment) => moment.sensors[sensor]))];
      expect(readings.length).toBeGreaterThan(1);
      // It hops right until the sensor is at, or one ulp beyond, a reading that it will meet.
      const genomes = readings
        .slice(0, 14)
        .flatMap((reading) =>
          [1, -1].flatMap((sign) =>
            [-2, 0, 2].map((ulps) =>
              craft([[2, { [sensor]: 1 }]], [[-1], [-sign * (2 + reading + ulps * Number.EPSILON), { 0: sign }], [1]]),
            ),
          ),
        );
      expectSame(genomes, [level]);
    }
  });

  test('a change too small for 32 bits still decides', () => {
    // The neuron rounds to 1 ulp above 1 while the hole is far, and to 1 from half of the range on.
    const genome = craft([[1, { 4: Number.EPSILON }]], [[-1], [-1, { 0: 1 }], [-1]]);
    const [[{ path }]] = expectSame([genome], [draw(['M---------', 'XXXXXXXX--'], 100)]);
    expect(path.at(-2) + 24).toBe(128);
  });

  test('a sum too large for 32 bits still changes sign', () => {
    const genome = craft([[0, { 4: 1 }]], [[-1], [-1e39, { 0: 2e39 }], [-1]]);
    const [[{ path }]] = expectSame([genome], [draw(['M---------', 'XXXXXXXX--'], 100)]);
    expect(path.at(-2) + 24).toBe(128);
  });

  test('a neuron that overflows 64 bits, behind tiny weights, still changes the decision', () => {
    const off = [-1, { 0: -1e-300 }];
    const genome = craft([[1e308, { 4: 1e308 }]], [off, [-1.5e8, { 0: 1e-300 }], off]);
    const [[{ path }]] = expectSame([genome], [draw(['M---------', 'XXXXXXXX--'], 100)]);
    expect(path.at(-2)).toBeLessThan(128);
  });
});
