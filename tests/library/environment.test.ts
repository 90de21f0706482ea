import { expect, test } from 'vitest';
import { defineTask, environment } from '../../src/index';
import { playOut } from '../support/champions';

const RIGHT = () => [0, 1, 0];

test('a step is one decision, and patience truncates where a hole or an enemy terminates', () => {
  const world = environment('platformer', { decideEvery: 4, patience: 10 });
  expect(playOut(world, () => [0, 0, 0])).toMatchObject({ steps: 3, truncated: true, terminated: false });
  expect(() => world.step([0, 0, 0])).toThrow('The episode has ended (timeout). Call reset');
  const fall = playOut(world, RIGHT);
  expect(fall).toMatchObject({ truncated: false, terminated: true, steps: Math.ceil(fall.info.frames / 4) });
});

test('fresh levels differ from one episode to the next, and a seed repeats them', () => {
  const world = environment('platformer', { levelsPerGeneration: 1 });
  const three = (seed: number) => [seed, undefined, undefined].map((each) => playOut(world, RIGHT, each).score);
  const first = three(5);
  expect(new Set(first).size).toBeGreaterThan(1);
  expect(three(5)).toEqual(first);
  expect(three(6)).not.toEqual(first);
});

test.each([
  ['platformer', { sensors: 'classic', patience: 60 }],
  ['platformer', { sensors: 'vision', patience: 60 }],
  ['creature', { tiltSense: true, speedSense: true, headRule: false }],
] as const)('observations keep to their ranges, and two of %s %j do not disturb each other', (lab, settings) => {
  const [world, other] = [environment(lab, settings), environment(lab, settings)];
  const actionsAt = (step: number) => world.actions.map((_, index) => ((step + index) % 5) / 2 - 1);
  let step = 0;
  const alone = playOut(world, () => actionsAt(step++));
  step = 0;
  const beside = playOut(world, (seen) => {
    other.reset();
    other.step(actionsAt(3));
    expect(world.observations.filter(({ min, max }, index) => !(seen[index] >= min && seen[index] <= max))).toEqual([]);
    return actionsAt(step++);
  });
  expect(beside).toEqual(alone);
});

test('a defined task need not be able to observe its last state', () => {
  const task = defineTask({
    name: 'walk',
    version: 1,
    inputs: ['tile'],
    outputs: ['go'],
    maxSteps: 5,
    reset: () => 0,
    observe: (place) => [[7, 8][place]],
    step: (place) => ({ state: place + 1, reward: 0.1, done: place === 1 }),
  });
  expect(playOut(environment(task), () => [0])).toMatchObject({ observation: [8], reward: 0.1, terminated: true });
});

test('a wrong call is refused with its cause, and the episode goes on', () => {
  const world = environment('platformer');
  expect(() => world.step([0, 1, 0])).toThrow('Call reset before the first step.');
  world.reset();
  const refusals: [() => unknown, string][] = [
    [() => world.step([1]), 'step takes a list of 3 (Left, Right, Jump), not a list of 1.'],
    [() => world.step(1 as never), 'not 1.'],
    [() => world.step([0, NaN, 0]), 'The action "Right" must be a number from -1 to 1, not NaN.'],
    [() => world.step([0, 0, 2]), 'not 2.'],
    [() => world.reset(7 as never), 'reset({ seed: 7 })'],
    [() => world.reset({ seed: -1 }), 'seed must be a whole number'],
    [() => environment('aria' as never), 'not "aria".'],
    [() => environment('platformer', { levelseed: 1 }), 'There is no setting "levelseed"'],
    [() => environment('platformer', { decideEvery: [2] }), 'decideEvery must be a number'],
    [() => environment('creature', { body: { joints: [], bones: [], muscles: [] } }), 'at least one bone'],
  ];
  for (const [call, cause] of refusals) expect(call).toThrow(cause);
  expect(world.step([false, true, false]).info.frames).toBe(1);
});
