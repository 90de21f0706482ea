import { withPersistence } from '../../src/persistence/persistent-trainer';
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { hashRun } from '../../src/core/format/hash';
import { creatureOutline } from '../../src/labs/creature/panels/outline';
import { creature } from '../../src/labs/creature/task';
import { platformerOutline } from '../../src/labs/platformer/panels/outline';
import { levelTour } from '../../src/labs/platformer/panels/unseen/tour';
import { platformer } from '../../src/labs/platformer/task';
import { parseRoute } from '../../src/persistence/link';
import { createRunManager } from '../../src/persistence/run-manager';
import { persistableTraining } from '../../src/store/persistable-training';
import { createTraining } from '../../src/store/training';
import { breedFrom, cellKey, eliteOnStage, watchElite } from '../../src/ui/grid/elite-replay';
import { followShipped, isShippedLink } from '../../src/ui/runs/shipped-link';
import { startTour, tourKey } from '../../src/ui/unseen/tour';
import { createTrainer } from '../../src/workers/trainer';
import { SHIPPED_RUNS } from '../support/labs';
import { inPlacePool, train } from '../support/training';

const tabs = [];
const until = (check) => vi.waitUntil(check, { timeout: 50_000, interval: 5 });

async function open(link, place = null) {
  vi.stubGlobal('fetch', async (path) => new Response(readFileSync(`public/${path}`)));
  const { lab, query } = parseRoute(link);
  const task = { creature, platformer }[lab];
  const inPlace = inPlacePool();
  const run = vi.fn((...job) => new Promise(setImmediate).then(() => inPlace.run(...job)));
  const training = createTraining(
    task,
    withPersistence(createTrainer(task, { workers: 1, run }, () => {})),
    null,
    true,
  );
  const shipped = SHIPPED_RUNS.filter((run) => run.lab === lab);
  const manager = createRunManager(
    persistableTraining(
      training,
      { creature: [cellKey(creatureOutline)], platformer: [tourKey(levelTour), cellKey(platformerOutline)] }[lab],
      shipped,
    ),
    () => {},
  );
  tabs.push(manager, training);
  if (isShippedLink(query)) await followShipped(manager, shipped, query, new AbortController().signal, place);
  else await manager.follow(query, null);
  const state = training.store.getState;
  await until(() => state().scene || manager.store.getState().linkError);
  /** Turbo, with the stage left as it is, until so many generations are done. */
  async function rush(generations) {
    training.setPace('turbo');
    training.setPaused(false);
    await until(() => state().generations >= generations);
  }
  return { training, manager, state, rush, jobs: run.mock.calls, share: manager.run.share };
}

afterEach(() => {
  for (const tab of tabs.splice(0)) tab.dispose();
  vi.unstubAllGlobals();
});

test('in turbo the link opens the latest generation, however old the champion on the stage', async () => {
  const { state, rush, share } = await open('#/platformer?seed=1&population=20&gen=1');
  await rush(10);
  expect(state().scene.generation).toBe(1);
  expect(share().link).toContain(`&gen=${state().generations - 1}&`);
});

test('a replay that no link holds is said not to be in it', async () => {
  const { training, share } = await open('#/platformer?seed=1&population=20&gen=3');
  await training.visit({ generation: 2, rivals: [{ label: 'First', generation: 0 }] }, 'A race');
  expect(share().opensAt).toBe('generation 3, without the replay on the stage');
});

test.each([0, 3])('a link opens the gait that was on the stage at generation %i', async (generation) => {
  const { training, state, share } = await open(`#/creature?seed=1&population=8&gen=${generation}`);
  const gaits = await training.analysis().ask('grid', null);
  const gait = gaits.cells.find(({ id }) => id !== state().scene.champion.id);
  await watchElite(training, creatureOutline, gaits, gait);
  const reader = await open(share().link);
  await until(() => reader.state().scene.champion.id === gait.id);
  expect(eliteOnStage(creatureOutline, reader.state())).toEqual({ elite: gait, generation });
});

test.each([
  ['gen=1&gait=64', 'gait must be a whole number from 0 to 63'],
  ['gait=3', 'needs gen'],
])('a link with %s is refused', async (query, cause) => {
  expect((await open(`#/creature?seed=1&${query}`)).manager.store.getState().linkError).toContain(cause);
});

test.each(SHIPPED_RUNS)('the link to $name recomputes nothing', async ({ lab, name, generations }) => {
  const { link } = (await open(`#/${lab}?run=${name}`)).share();
  const reader = await open(link);
  expect([reader.state().generations, reader.state().visit, reader.jobs]).toEqual([generations, null, []]);
});

test("the generalist's tour is shared as that tour, and recomputes nothing", async () => {
  const { training, state, share } = await open('#/platformer?run=generalist');
  await startTour(levelTour, training);
  const reader = await open(share().link);
  await until(() => reader.state().visit);
  expect([reader.state().visit.cast, reader.jobs]).toEqual([state().visit.cast, []]);
});

test('a link goes on from a shipped run, or replays its past, and cannot change that past', async () => {
  const { training, state, share } = await open('#/creature?run=hopper');
  training.change('population', '6');
  training.skip();
  await until(() => state().scene.generation === 200);
  expect(share().link).toBe('#/creature?run=hopper&at=200:population:6&gen=200&rules=1');
  expect(await (await open(share().link)).training.hash()).toEqual(await training.hash());

  expect((await open('#/creature?run=hopper&gen=0')).state().visit.cast).toEqual({ generation: 0 });
  await expect(open('#/creature?run=hopper&at=5:population:6')).rejects.toThrow('generation 200 or later');
});

test("a reload at a shipped run's link resumes what the tab had made of it, and else opens the file", async () => {
  const { training, manager, state, share } = await open('#/creature?run=hopper');
  training.change('population', '6');
  training.skip();
  await until(() => state().scene.generation === 200);
  await manager.rename('Mine');
  const { id } = manager.store.getState().open;
  const again = await open(share().link, { run: id });
  expect([again.manager.store.getState().open, again.jobs]).toMatchObject([{ id, name: 'Mine' }, []]);
  const unsaved = await open('#/creature?run=hopper&gen=199', { run: 'gone' });
  expect([unsaved.state().generations, unsaved.jobs]).toEqual([200, []]);
});

test('the gait on the stage is what is bred, though turbo has put another in its cell', async () => {
  const { training, state, rush } = await open('#/creature?seed=1&population=8&gen=1');
  const early = await training.analysis().ask('grid', null);
  await rush(15);
  const late = await training.analysis().ask('grid', null);
  const gait = early.cells.find(({ id }) => !late.cells.some((other) => other.id === id));
  await watchElite(training, creatureOutline, early, gait);
  training.setPaused(true);
  expect(await breedFrom(training, eliteOnStage(creatureOutline, state()), late)).toBe(2);
  await until(() => state().scene?.generation === 2);

  const { run } = await train(creature, 3, { set: { population: 8 }, changes: state().recipe.changes });
  expect(run.state.population.ids[0]).toBe(gait.id);
  expect((await training.hash()).hash).toBe(hashRun(creature, run));
});
