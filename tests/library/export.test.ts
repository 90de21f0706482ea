import { describe, expect, test } from 'vitest';
import { formatChampion } from '../../src/core/format/champion-file';
import { taskFrom } from '../../src/core/library/task';
import { act } from '../../src/core/neural/policy';
import { encodeLevel } from '../../src/core/platform/level-code';
import type { Change } from '../../src/core/recipe';
import type { Settings } from '../../src/core/settings';
import { trialsOf, turnFor } from '../../src/core/training/champion';
import { doJob } from '../../src/core/training/jobs';
import { turnOf } from '../../src/core/training/run';
import { type Standalone, standaloneOf } from '../../src/core/training/standalone';
import type { State } from '../../src/core/training/state';
import type { Task } from '../../src/core/training/task';
import { defineTask, environment } from '../../src/index';
import { generateLevel } from '../../src/labs/platformer/model/levels/generator';
import { actFromJson, importText, playOut } from '../support/champions';
import { loadTask } from '../support/labs';
import { train } from '../support/training';

const NAMES = ['</script>', '"; throw 1; //\n', '*/ `\u2028\\', '__proto__'];

const drift = defineTask({
  name: 'drift',
  version: 3,
  inputs: NAMES.slice(0, 2),
  outputs: NAMES.slice(2),
  maxSteps: 20,
  reset: (random) => ({ x: random(), y: -random() }),
  observe: ({ x, y }) => [x, y],
  step: ({ x, y }, [a, b], random) => ({ state: { x: x + a * random(), y: y + b }, reward: -x * x - y * y }),
});

async function trained(name: string, set: Settings, changes: Change[] = []) {
  const task = name === 'drift' ? (taskFrom(drift) as Task) : await loadTask(name);
  const pool = { workers: 1, run: async (_: string, job: () => never) => doJob(task, job()) };
  const { run } = await train(task, 5, { set: { population: 16, ...set }, changes, pool: pool as never });
  return { task, run, best: (run.state as State).best, turn: turnOf(run, 4) };
}

/** Plays the module, the JSON and the policy itself, which must agree in every action. */
async function replay(champion: Standalone, other: { seed?: number; levelSeed?: number } = {}) {
  const json = formatChampion(champion, 'json');
  const module = await importText(formatChampion(champion, 'js'));
  expect(module.settings).toEqual(JSON.parse(json).settings);
  const { seed = module.seed, ...level } = other;
  const world = environment(module.task === 'drift' ? drift : module.task, { ...module.settings, ...level });
  expect(world.observations.map(({ name }) => name)).toEqual(module.observations);
  expect(world.actions.map(({ name }) => name)).toEqual(module.actions);
  const ways = [module.act, actFromJson(json), (seen: number[]) => act(champion, seen)];
  const agreed = (seen: number[]) => {
    const [first, ...rest] = ways.map((way) => way(seen));
    expect(rest.every((actions) => actions.every((action: number, i: number) => Object.is(action, first[i])))).toBe(
      true,
    );
    return first;
  };
  return playOut(world, agreed, seed);
}

const level = encodeLevel(generateLevel(5));

describe.each(['ga', 'neat'])('a champion of %s', (optimizer) => {
  test.each<[string, Settings, Change[]?]>([
    ['platformer', {}],
    ['platformer', { sensors: 'vision', decideEvery: 4, patience: 30, speedBonus: 'goal' }],
    ['platformer', { sensors: 'footing', levelStyle: 'rugged', decideEvery: 2, patience: 30, secondHidden: 5 }],
    ['platformer', { level, decideEvery: 7 }],
    ['platformer', { fitness: 'distance - 0.1 * jumps + airtime + 3 * goal - hole' }],
    ['platformer', {}, [{ generation: 3, key: 'levelSeed', value: 7 }]],
    ['platformer', {}, [{ generation: 4, key: 'optimizer', value: optimizer === 'ga' ? 'neat' : 'cma' }]],
    ['creature', { reshape: true, tiltSense: true, speedSense: true }],
    ['creature', { body: 'biped', brainHz: 17, fitness: 'distance - 0.01 * energy - fell + hops' }],
    ['creature', { body: 'swimmer', task: 'swim', reshape: true, lockLength: false }],
    ['creature', { body: 'hopper', task: 'jump', slowBrain: false, hardLanding: false }],
    ['creature', { headRule: false }, [{ generation: 3, key: 'body', value: 'biped' }]],
    ['drift', { episodes: 0 }],
  ])('plays the episode that it was scored on: %s %j %j', async (name, set, changes) => {
    const { task, best, turn } = await trained(name, { optimizer, ...set }, changes);
    const champion = standaloneOf(task, best, turn, true);
    const [{ ending, frames }] = trialsOf(task, best, turn);
    const { info, score, truncated, terminated } = await replay(champion);
    expect(champion.score).toBe(best.score);
    expect(info).toEqual({ score: best.score, ending, frames });
    expect(score).toBeCloseTo(best.score, 12);
    expect([truncated, terminated]).toEqual([ending === 'timeout', ending !== 'timeout']);
  });

  test.each<[string, Settings, string]>([
    ['platformer', { levelsPerGeneration: 2, validationLevels: 4 }, 'levelSeed'],
    ['drift', { validationEpisodes: 4 }, 'seed'],
  ])('on fresh cases plays its validation set, or what the stage shows: %s', async (name, set, key) => {
    const { task, best, turn } = await trained(name, { optimizer, ...set });
    const champion = standaloneOf(task, best, turn, true);
    expect((await replay(champion)).info.score).toBe(champion.score);
    let total = 0;
    for (const seed of champion.validation?.seeds ?? []) total += (await replay(champion, { [key]: seed })).info.score;
    expect([total / 4, champion.validation?.score]).toEqual([best.score, best.score]);

    const staged = standaloneOf(task, best, turn, false);
    const { frames } = task.scene(best, null, turnFor(best, turn));
    expect((await replay(staged)).info).toMatchObject({ frames, score: staged.score });
  });
});

test('names stay text, and a weight of -0 keeps its sign', async () => {
  const { task, best, turn } = await trained('drift', {});
  const champion = standaloneOf(task, { ...best, genome: (best.genome as Float64Array).map(() => -0) }, turn, true);
  const code = formatChampion(champion, 'js');
  expect(code).not.toMatch(/<\/script|\bimport\b/);
  const module = await importText(code);
  expect([...module.observations, ...module.actions]).toEqual(NAMES);
  expect(JSON.parse(formatChampion(champion, 'json')).nodes).toEqual(champion.nodes);
  expect(() => module.act([1])).toThrow('act takes a list of 2 numbers.');
});
