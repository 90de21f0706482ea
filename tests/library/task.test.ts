import { describe, expect, test } from 'vitest';
import cartPole from '../../examples/cart-pole.js';
import catcher from '../../examples/catcher.js';
import hillClimb from '../../examples/hill-climb.js';
import maze from '../../examples/maze.js';
import { blueprintOf, brainOf } from '../../src/core/library/brain';
import { isOptimizerDefinition, isTaskDefinition, type TaskDefinition } from '../../src/core/library/definitions';
import { replayOf } from '../../src/core/library/replay';
import { taskFrom } from '../../src/core/library/task';
import { asGraph } from '../../src/core/neural/genome';
import { genesOf } from '../../src/core/neural/vector-layout';
import { gaussian, stream } from '../../src/core/rng';
import { poolInPlace } from '../../src/core/training/jobs';
import { turnOf } from '../../src/core/training/run';
import { defineTask, type TrainResult, train } from '../../src/index';
import { train as trainSteps } from '../support/training';

const changed = (fields: object) => defineTask({ ...cartPole, ...fields } as TaskDefinition);

function play(task: TaskDefinition, { champion }: TrainResult, seed: number): number {
  const random = stream(seed);
  let state = task.reset(random);
  let score = 0;
  for (let step = 0; step < task.maxSteps; step++) {
    const result = task.step(state, champion.act(task.observe(state)), random);
    score += result.reward;
    state = result.state;
    if (result.done) break;
  }
  return score;
}

describe('the examples', () => {
  test.each(['ga', 'cma', 'es', 'neat', 'map-elites', hillClimb])(
    'optimiser %# solves cart-pole',
    async (optimizer) => {
      const result = await train({ task: cartPole, untilSolved: true, settings: { optimizer } });
      expect(result).toMatchObject({ best: 500, firstSolved: result.generations - 1 });
      expect(play(cartPole, result, 7)).toBe(500);
    },
  );

  test('novelty gets through the maze, where the score alone leads into the dead end', async () => {
    const novel = await train({ task: maze, seed: 4, untilSolved: true, settings: { novelty: 1 } });
    expect(play(maze, novel, 0)).toBe(novel.best);
    expect(novel.best).toBeGreaterThan(100);
    expect((await train({ task: maze, seed: 4, generations: novel.generations })).firstSolved).toBeNull();
  });

  test('the catcher learns to catch', async () => {
    const [first, later] = await Promise.all([1, 8].map((generations) => train({ task: catcher, generations })));
    expect(later.best).toBeGreaterThan(first.best + 2);
  });

  test.each([cartPole, catcher, maze])('a replay of $name gives its score, in any order, and draws', async (own) => {
    const task = taskFrom(own);
    const { run } = await trainSteps(task, 2, { set: { optimizer: 'neat' }, pool: poolInPlace(task) });
    const scene = task.scene(run.champion as never, run.state, turnOf(run, 1));
    const replay = replayOf(own, structuredClone(scene));
    const early = JSON.stringify(replay.at(3).state);
    expect(replay.at(Infinity)).toMatchObject({ step: scene.frames, score: scene.score });
    const calls: unknown[] = [];
    replay.at(3).draw(new Proxy({}, { get: (_, name) => () => calls.push(name) }) as never, 400, 300);
    expect(calls).toContain('fill');
    expect(JSON.stringify(replay.at(3).state)).toBe(early);
  });
});

test('a vector thinks with the bits of its graph', () => {
  const blueprint = blueprintOf(maze, 5);
  const rng = stream(1);
  const genome = Float64Array.from({ length: genesOf(blueprint) }, () => gaussian(rng));
  const seen = maze.inputs.map(() => gaussian(rng));
  const [vector, graph] = [genome, asGraph(genome, blueprint)].map((each) => {
    const brain = brainOf(each, blueprint);
    brain.values.set(seen);
    brain.think();
    return brain.values;
  });
  expect(vector).toEqual(graph);
});

test('lucky episodes do not solve a task', async () => {
  const task = changed({
    solved: 1,
    reset: (random: () => number) => random(),
    observe: () => [0, 0, 0, 0],
    step: (state: number) => ({ state, reward: state < 0.6 ? 1 : 0, done: true }),
  });
  const tops: number[] = [];
  const result = await train({ task, generations: 10, onGeneration: ({ best }) => tops.push(best) });
  expect(tops).toContain(1);
  expect(result.firstSolved).toBeNull();
  expect(result.best).toBeLessThan(1);
});

test('a state that is changed in place gives the run of one that is copied', async () => {
  const copying = changed({ step: (state: object, actions: number[]) => cartPole.step({ ...state }, actions) });
  const [one, other] = await Promise.all([cartPole, copying].map((task) => train({ task, generations: 3 })));
  expect(one.hash).toBe(other.hash);
});

test.each([
  [{ reset: () => undefined }, 'reset() returned undefined, not a state'],
  [{ observe: () => [1, 2] }, 'observe() returned 2 values, not 4'],
  [{ observe: () => [1, NaN, 3, 4] }, 'observe() returned NaN for "speed"'],
  [{ observe: () => 3 }, 'observe() returned 3, not a list of 4 numbers'],
  [{ step: () => [][0].x }, 'step() threw: Cannot read'],
  [{ step: async () => ({}) }, 'step() returned a promise, where { state, reward, done } is expected'],
  [{ step: (state: object) => ({ state, reward: NaN }) }, 'step() returned NaN for the reward'],
  [{ behaviour: () => [0, NaN] }, 'behaviour() returned NaN for number 2'],
  [{ behaviour: () => 1 }, 'behaviour() returned 1, not a list of 1 to 64 numbers'],
])('fault %# names the function, the generation and the seed', async (fields, text) => {
  const error = await train({ task: changed(fields), seed: 5 }).catch((thrown) => thrown);
  expect(error.message).toContain(`cart-pole: ${text}`);
  expect(error.message).toContain('generation 0, seed 5');
});

test.each([
  [{ name: '../x' }, 'name must be up to 40 letters'],
  [{ inputs: 4 }, 'inputs must be a list of 1 to 4096 names, not 4'],
  [{ maxSteps: Infinity }, 'maxSteps must be a whole number'],
  [{ step: undefined }, 'step must be a function, not undefined'],
  [{ behavior: () => [] }, 'no field "behavior"'],
])('defineTask refuses %o', (fields, text) => {
  expect(() => changed(fields)).toThrow(text);
});

test("a task's own defaults are checked", () => {
  expect(() => taskFrom(changed({ settings: { population: 1 } }))).toThrow(/settings of cart-pole: population must/);
});

test('tasks and optimisers are told apart', () => {
  const values = [cartPole, hillClimb, null, { name: 'cart-pole' }];
  expect(values.map(isTaskDefinition)).toEqual([true, false, false, false]);
  expect(values.map(isOptimizerDefinition)).toEqual([false, true, false, false]);
});
