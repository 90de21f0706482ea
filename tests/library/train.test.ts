import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import cartPole from '../../examples/cart-pole.js';
import hillClimb from '../../examples/hill-climb.js';
import { parseSaved } from '../../src/core/format/saved';
import { packState, unpackState } from '../../src/core/library/plain-data';
import { taskFrom } from '../../src/core/library/task';
import { poolInPlace } from '../../src/core/training/jobs';
import { defineOptimizer, defineTask, train } from '../../src/index';
import { runJson } from '../support/command';
import { train as trainSteps } from '../support/training';

test('the built library, on workers or not, gives what the command gives', async () => {
  const script = `
    import { train } from 'evolarium';
    import cartPole from 'evolarium/examples/cart-pole.js';
    const optimizer = './examples/hill-climb.js';
    const results = [];
    for (const task of [cartPole, new URL(import.meta.resolve('evolarium/examples/cart-pole.js')), 'platformer']) {
      const workers = task === cartPole ? 1 : 2;
      const { champion, save, ...figures } = await train({ task, seed: 3, generations: 3, workers, settings: { optimizer } });
      results.push(figures);
    }
    console.log(JSON.stringify(results));`;
  const flags = [
    '--seed',
    '3',
    '--generations',
    '3',
    '--module',
    'examples/hill-climb.js',
    '--set',
    'optimizer=hill-climb',
  ];
  const [{ stdout }, own, lab] = await Promise.all([
    promisify(execFile)(process.execPath, ['--input-type=module', '-e', script]),
    ...['./examples/cart-pole.js', 'platformer'].map(async (task) => (await runJson('train', task, ...flags)).at(-1)),
  ]);
  const [here, pooled, platformer] = JSON.parse(stdout);
  expect(pooled).toEqual(here);
  expect(own).toMatchObject(here);
  expect(lab).toMatchObject({ best: platformer.best, hash: platformer.hash });
});

test('a signal ends the run, and gives the generations that are done', async () => {
  const stop = new AbortController();
  const onGeneration = ({ generation }) => generation === 1 && stop.abort();
  const result = await train({ task: cartPole, signal: stop.signal, onGeneration });
  expect(result.hash).toBe((await train({ task: cartPole, generations: 2 })).hash);
  expect(parseSaved(result.save())).toMatchObject({ lab: 'cart-pole', generations: 2 });
  await expect(train({ task: cartPole, signal: stop.signal })).rejects.toThrow('aborted');
});

test('a timer can end a run on this thread', async () => {
  const settings = { population: 5 };
  const { generations } = await train({ task: cartPole, generations: 1e9, settings, signal: AbortSignal.timeout(200) });
  expect(generations).toBeLessThan(1e9);
});

test('a fault keeps the run so far', async () => {
  let isBroken = false;
  const task = defineTask({ ...cartPole, observe: (state) => (isBroken ? [] : cartPole.observe(state)) });
  const error = await train({ task, onGeneration: ({ generation }) => (isBroken = generation === 2) }).catch((e) => e);
  expect(error.message).toContain('generation 3, seed 1');
  expect(error.result.hash).toBe((await train({ task: cartPole, generations: 3 })).hash);
});

test.each([
  [{ task: 'platformr' }, 'There is no lab "platformr"'],
  [{ task: { ...hillClimb } }, "task must be a lab's name"],
  [{ task: cartPole, generation: 3 }, 'no option "generation"'],
  [{ task: cartPole, seed: -1 }, 'seed must be a whole number'],
  [{ task: cartPole, settings: { population: 1 } }, 'population must be'],
  [{ task: 'maze' }, 'give the URL of its module'],
  [{ task: cartPole, settings: { optimizer: 'climb' } }, 'or what defineOptimizer returned'],
  [
    { task: 'platformer', settings: { fitness: () => 1 } },
    'fitness must be a number, text or a boolean, not a function',
  ],
  [{ task: defineTask({ ...cartPole, solved: undefined }), untilSolved: true }, 'untilSolved needs the score'],
  [{ task: cartPole, workers: 2 }, 'workers must be 1'],
  [{ task: defineTask({ ...cartPole, name: 'creature' }) }, 'that of a built-in lab'],
  [{ task: cartPole, settings: { optimizer: defineOptimizer({ ...hillClimb, name: 'ga' }) } }, '"ga" is taken'],
])('train refuses bad options %#', async (options, text) => {
  await expect(train(options as never)).rejects.toThrow(text);
});

test.each(['platformer', 'creature'])('a defined optimiser trains the %s lab', async (task) => {
  const result = await train({ task, generations: 2, settings: { optimizer: hillClimb, population: 6 } });
  expect(result).toMatchObject({ generations: 2, evaluations: 12 });
  expect(result.champion.settings).toHaveProperty(task === 'creature' ? 'body' : 'levelSeed');
});

test('an optimiser is told what it asked for, from generation 0, and starts again at another size', async () => {
  const task = taskFrom(cartPole);
  const calls: unknown[] = [];
  const optimizer = defineOptimizer({
    name: 'witness',
    version: 1,
    init(sizes) {
      calls.push(sizes.population);
      return { ...sizes, asked: [] as number[][], record: -Infinity };
    },
    ask(state, random) {
      state.asked = Array.from({ length: state.population }, () => Array.from({ length: state.genes }, random));
      return state.asked;
    },
    tell(state, genomes) {
      expect(genomes).toEqual(state.asked);
      calls.push(state.record);
      return state;
    },
  });
  await train({ task: cartPole, generations: 1, settings: { optimizer, population: 3 } });
  const changes = [{ generation: 2, key: 'population', value: 6 }];
  await trainSteps(task, 3, { set: { optimizer: 'witness', population: 4 }, changes, pool: poolInPlace(task) });
  expect(calls).toEqual([3, -Infinity, 4, -Infinity, -Infinity, 6, -Infinity]);
});

test.each([
  ['few', { ask: () => [] }, 'ask() returned 0 genomes, not 50'],
  ['short', { ask: () => Array(50).fill([1]) }, 'ask() returned 1 value, not'],
  ['silent', { tell() {} }, 'tell() returned undefined, not a state'],
  ['mapped', { init: () => new Map() }, 'init() gave a state that holds a Map, which is not plain data'],
])('the fault of optimiser %s is named', async (name, fields, text) => {
  const optimizer = defineOptimizer({ ...hillClimb, name, ...fields } as never);
  const { message } = await train({ task: cartPole, settings: { optimizer } }).catch((error) => error);
  expect(message).toContain(`${name}: ${text}`);
  expect(message).toContain('generation 0, seed 1');
});

test("an optimiser's state keeps what JSON loses", () => {
  const state = { ends: [-Infinity, Infinity, -0], mean: Float64Array.of(0.1, -Infinity), name: 'x', none: null };
  expect(unpackState(packState(state))).toEqual(state);
});
