/** A page that is closed gets no answer from its worker or from IndexedDB. All that it can do is `secure`. */
import { withPersistence } from '../../src/persistence/persistent-trainer';
import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { hashRun } from '../../src/core/format/hash';
import { encodeLevel } from '../../src/labs/aria/model/level-code';
import { LEVELS } from '../../src/labs/aria/model/levels';
import { persistableAria } from '../../src/labs/aria/persistable';
import { createSession as ariaSession } from '../../src/labs/aria/session';
import { encodeBody } from '../../src/labs/creature/model/body/code';
import { STARTERS } from '../../src/labs/creature/model/body/starters';
import { creature } from '../../src/labs/creature/task';
import { platformer } from '../../src/labs/platformer/task';
import { createSession as arenaSession } from '../../src/labs/rpg/session';
import { deleteRun } from '../../src/persistence/database';
import { listRuns } from '../../src/persistence/list-runs';
import { createRunManager } from '../../src/persistence/run-manager';
import { persistableTraining } from '../../src/store/persistable-training';
import { createTraining } from '../../src/store/training';
import { createTrainer } from '../../src/workers/trainer';
import { stubLocalStorage } from '../support/storage';
import { inPlacePool, train } from '../support/training';

const LINK = 'seed=1&population=20';
const persist = vi.fn(async () => true);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  stubLocalStorage();
  vi.stubGlobal('navigator', { storage: { persist } });
});

afterEach(async () => {
  for (const { id } of await listRuns()) await deleteRun(id);
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function tabOf(run, query, place) {
  const tab = {
    place: null,
    /** From now on a save is lost. */
    cutOff: () => Object.assign(run, { save: async () => Promise.reject(new Error('The page is gone.')) }),
    close() {
      tab.cutOff();
      tab.manager.secure();
    },
    manager: createRunManager(run, (_, at) => Object.assign(tab, { place: at })),
  };
  await tab.manager.follow(query, place);
  return tab;
}

async function trainingTab(query, place = null, task = platformer) {
  const trainer = withPersistence(createTrainer(task, inPlacePool(), () => {}));
  const training = createTraining(task, trainer, null, true);
  const state = training.store.getState;
  const shown = async () => {
    while (state().phase.kind !== 'showcasing') await new Promise(setImmediate);
  };
  const next = () => {
    training.skip();
    return shown();
  };
  const tab = await tabOf(persistableTraining(training), query, place);
  await shown();
  return Object.assign(tab, { training, trainer, state, next });
}

async function expectRun({ state, training }, generations, changes) {
  expect(state()).toMatchObject({ generations, recipe: { changes } });
  const { run } = await train(platformer, generations, { set: { population: 20 }, changes });
  expect((await training.hash()).hash).toBe(hashRun(platformer, run));
}

const names = async () => (await listRuns()).map(({ name }) => name).sort();
const rate = (generation, value) => ({ generation, key: 'mutationRate', value });

test('the first save asks for persistent storage, and no later one does', async () => {
  const tab = await trainingTab(LINK);
  await tab.manager.flush();
  expect(persist).not.toHaveBeenCalled();
  for (const _ of [1, 2]) await tab.next().then(tab.manager.flush);
  expect(persist).toHaveBeenCalledTimes(1);
});

test('changes and generations since the last save come back', async () => {
  const tab = await trainingTab(`${LINK}&gen=2`);
  await tab.manager.flush();
  tab.training.change('mutationRate', '0.5');
  expect(tab.manager.store.getState().open.isSaving).toBe(true);
  await tab.next();
  tab.training.change('mutationRate', '0.2');
  tab.close();
  await expectRun(await trainingTab(LINK, tab.place), 4, [rate(3, 0.5), rate(4, 0.2)]);
  expect([await names(), Object.keys(localStorage)]).toEqual([['Level 42, seed 1'], []]);
});

test.each(['close', 'restart'])('a change that waits for a busy trainer outlasts a %s', async (leaving) => {
  const tab = await trainingTab(`${LINK}&gen=2`);
  // The trainer saves a generation that the page never hears of.
  const { advance } = tab.trainer;
  await new Promise((advanced) => {
    tab.trainer.advance = (...args) => new Promise(() => advance(...args).then(advanced));
    tab.training.skip();
  });
  await tab.manager.flush();
  tab.training.change('mutationRate', '0.5');
  const { place } = tab;
  if (leaving === 'close') tab.close();
  else tab.training.restart(2);
  await expectRun(await trainingTab(LINK, place), 4, [rate(4, 0.5)]);
});

test('a closed tab that another had overtaken comes back as a copy', async () => {
  const first = await trainingTab(`${LINK}&gen=1`);
  await first.manager.flush();
  const second = await trainingTab(LINK);
  second.training.change('mutationRate', '0.9');
  await second.next().then(second.manager.flush);
  await first.next();
  first.training.change('mutationRate', '0.2');
  first.close();
  await expectRun(await trainingTab(LINK, first.place), 3, [rate(3, 0.2)]);
  await expectRun(await trainingTab(LINK, second.place), 3, [rate(2, 0.9)]);
  expect(await names()).toEqual(['Level 42, seed 1', 'Level 42, seed 1 (copy)']);
});

test('a drawn body is kept from the start, and a starter is not', async () => {
  const tab = await trainingTab('seed=1&population=2', null, creature);
  const { settings } = tab.state();
  tab.cutOff();
  tab.training.restartWith({ ...settings, body: encodeBody({ ...STARTERS.biped, name: 'Rex' }) });
  tab.training.restartWith({ ...settings, body: 'hopper' });
  tab.close();
  const back = await trainingTab('', null, creature);
  expect([await names(), back.state().settings.body]).toEqual([
    ['Rex running, seed 1'],
    encodeBody({ ...STARTERS.biped, name: 'Rex' }),
  ]);
});

test("Aria's painted level is kept before her first attempt", async () => {
  const open = (query) => tabOf(persistableAria(ariaSession(true)), query, null);
  const painted = encodeLevel({ ...LEVELS[0], name: 'Mine' });
  (await open(`seed=1&${new URLSearchParams({ painted })}`)).close();
  expect((await open('')).manager.store.getState().open.name).toBe('Aria on Mine, seed 1');
});

test("the arena's last move comes back, and a record that comes late replaces no later save", async () => {
  const open = async (place = null) => {
    const session = arenaSession();
    return Object.assign(await tabOf(session.persistable, 'seed=300', place), { session });
  };
  const tab = await open();
  tab.session.play('strike');
  await tab.manager.flush();
  tab.session.play('guard');
  tab.close();
  const back = await open(tab.place);
  expect(back.session.store.getState().run).toEqual(tab.session.store.getState().run);

  back.session.play('strike');
  back.manager.secure();
  const late = { ...localStorage };
  back.session.play('guard');
  await back.manager.flush();
  expect(Object.keys(localStorage)).toEqual([]);
  Object.assign(localStorage, late);
  expect((await open()).session.store.getState().run.moves).toBe('sgsg');
});
