import { expect, test } from 'vitest';
import { conditionsOf, settingsFor } from '../../src/core/race/conditions';
import { championOf, entrantOf, verify } from '../../src/core/race/entrant';
import { play, standingsOf } from '../../src/core/race/standings';
import { defaults, type Settings } from '../../src/core/settings';
import { poolInPlace } from '../../src/core/training/jobs';
import { advanceRun } from '../../src/core/training/loop';
import { newRun, type Run } from '../../src/core/training/run';
import type { State } from '../../src/core/training/state';
import type { Task } from '../../src/core/training/task';
import { creature } from '../../src/labs/creature/task';
import { platformer } from '../../src/labs/platformer/task';

const FIRST = { set: [], round: 1 };

async function train(task: Task, settings: Settings, seed = 1): Promise<Run> {
  let run = newRun({ seed, settings: { ...defaults(task.table), population: 8, ...settings }, changes: [] });
  while (run.generations < 3) ({ run } = await advanceRun(task, poolInPlace(task), run));
  return run;
}

const enter = (task: Task, run: Run) => entrantOf(task, run, championOf(task, run, null));

test('an entrant keeps what its brain needs, and gains nothing by its own physics, time or formula', async () => {
  const own = { body: 'biped', optimizer: 'ga', hidden: 3, tiltSense: true, groundSense: true, brainHz: 30 };
  const perks = { strength: 1600, trialSeconds: 2, fitness: '100 * distance', headRule: false };
  const entrant = enter(creature, await train(creature, { ...own, ...perks }));
  const conditions = conditionsOf(creature, [entrant], FIRST);
  const fair = { strength: 600, trialSeconds: 10, fitness: 'progress', headRule: true, terrain: 'mixed' };
  expect(settingsFor(entrant, conditions)).toMatchObject({ ...own, ...fair });
  const plain = { ...entrant, settings: { ...entrant.settings, ...fair } };
  expect(play(creature, entrant, conditions)).toEqual(play(creature, plain, conditions));
  expect(settingsFor(entrant, conditionsOf(creature, [entrant], { set: [['brainHz', '10']], round: 1 })).brainHz).toBe(
    10,
  );
  expect(() => conditionsOf(creature, [entrant], { set: [['body', 'hopper']], round: 1 })).toThrow("entrant's own");
});

test.each([
  [platformer, 'levelSeed', {}],
  [creature, 'terrainSeed', { terrain: 'mixed', roughness: 0.4, trialSeconds: 1 }],
] as [Task, string, Settings][])('a case that an entrant trained on is passed over (%#)', async (task, key, base) => {
  const honest = enter(task, await train(task, base));
  const [first, second] = [1, 2].map((round) => conditionsOf(task, [honest], { set: [], round }).shared[key]);
  const sly = enter(task, await train(task, { ...base, [key]: first }, 2));
  expect(second).not.toBe(first);
  expect(conditionsOf(task, [honest, sly], FIRST).shared[key]).toBe(second);

  const chosen = conditionsOf(task, [honest, sly], { set: [[key, String(first)]], round: 1 });
  const played = [honest, sly].map((entrant, index) => {
    return { name: `${index}`, run: '', entrant, result: { score: 1, ending: 'timeout', frames: 1 } };
  });
  expect(standingsOf(task, played, chosen).map(({ seen, place }) => [seen, place])).toEqual([
    ['no', 1],
    ['yes', 1],
  ]);
});

test.each([platformer, creature] as Task[])('verifying finds out each kind of edit in $lab', async (task) => {
  const short: Settings = task === creature ? { trialSeconds: 1 } : {};
  const run = await train(task, short);
  const state = run.state as State;
  const { genome } = championOf(task, await train(task, short, 2), null);
  const check = (edit: Partial<Run>) => verify(task, poolInPlace(task), { ...run, ...edit });
  expect(await check({})).toBeNull();
  expect(await check({ state: { ...state, best: { ...state.best, genome } } })).toMatch('another');
  expect(await check({ generations: 2, rows: run.rows.slice(0, 2) })).toMatch('another run');
  expect(await check({ recipe: { ...run.recipe, seed: 2 } })).toMatch('generation 0');
  if (task === creature) {
    const best = { ...state.best, own: { ...state.best.own, brainHz: 60 } };
    expect(await check({ state: { ...state, best } })).toMatch('another');
  }
});
