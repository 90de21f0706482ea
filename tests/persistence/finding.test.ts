/** People find their work again: offers, copies and names, in every lab. */
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { restoreEntry } from '../../src/core/format/entry';
import { parseSaved } from '../../src/core/format/saved';
import { defaults } from '../../src/core/settings';
import { formatAriaLink, playedOf } from '../../src/labs/aria/link';
import { newRun } from '../../src/labs/aria/model/run';
import { persistableAria } from '../../src/labs/aria/persistable';
import { createSession as ariaSession } from '../../src/labs/aria/session';
import { creature } from '../../src/labs/creature/task';
import { LABS } from '../../src/labs/labs';
import { platformer } from '../../src/labs/platformer/task';
import { createSession as arenaSession } from '../../src/labs/rpg/session';
import { savesDone } from '../../src/persistence/autosave';
import { SPARE_COPIES, withoutCopies } from '../../src/persistence/copies';
import { deleteRun } from '../../src/persistence/database';
import { parseRoute } from '../../src/persistence/link';
import { nameByRun } from '../../src/persistence/link-run';
import { listRuns } from '../../src/persistence/list-runs';
import { withPersistence } from '../../src/persistence/persistent-trainer';
import { createRunManager } from '../../src/persistence/run-manager';
import { nameDrawing, replayFileName, runName } from '../../src/persistence/run-names';
import { readRun, writeRun } from '../../src/persistence/stored-runs';
import { persistableTraining } from '../../src/store/persistable-training';
import { createTraining } from '../../src/store/training';
import { matches } from '../../src/ui/runs/listing';
import { portray } from '../../src/ui/runs/portrait';
import { createTrainer } from '../../src/workers/trainer';
import { stubLocalStorage } from '../support/storage';
import { inPlacePool } from '../support/training';

const LINK = 'seed=1&population=8';
const managers = [];

beforeEach(() => {
  // Each save gets a later time than the one before.
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);
  stubLocalStorage();
});

afterEach(async () => {
  await closeAll();
  for (const { id } of await listRuns()) await deleteRun(id);
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

async function closeAll() {
  for (const manager of managers.splice(0)) manager.dispose();
  await savesDone();
}

async function tabOf(run, query, place = null) {
  const tab = { place, manager: createRunManager(run, (_, at) => Object.assign(tab, { place: at })) };
  managers.push(tab.manager);
  await tab.manager.follow(query, place);
  async function offered() {
    // An offer reads the database and then loads its code. It asked for each before this does.
    await savesDone().then(listRuns);
    await vi.dynamicImportSettled();
    return tab.manager.store.getState().offers.map(({ summary }) => summary);
  }
  return Object.assign(tab, { offered, name: () => tab.manager.store.getState().open.name });
}

async function trainingTab(query, task = platformer, place = null) {
  const training = createTraining(task, withPersistence(createTrainer(task, inPlacePool(), () => {})), null, true);
  const state = training.store.getState;
  const tab = await tabOf(persistableTraining(training), query, place);
  async function train(count = 0) {
    for (let done = 0; done <= count; done++) {
      if (done > 0) training.skip();
      while (state().phase.kind !== 'showcasing') await new Promise(setImmediate);
    }
    await tab.manager.flush();
  }
  await train();
  return Object.assign(tab, { training, state, train });
}

async function arenaTab(query) {
  const session = arenaSession();
  return Object.assign(await tabOf(session.persistable, query), { session });
}

async function ariaTab(query) {
  const session = ariaSession(true);
  return Object.assign(await tabOf(persistableAria(session), query), {
    session,
    run: () => session.store.getState().run,
  });
}

async function listed() {
  await savesDone();
  return withoutCopies(await listRuns())
    .map(({ name, summary }) => `${name}: ${summary}`)
    .sort();
}

test('a bookmark starts afresh and offers the run whose settings have changed since', async () => {
  const first = await trainingTab(LINK);
  await first.train(1);
  first.training.change('mutationRate', '0.5');
  await first.train(2);
  for (const query of [LINK, 'population=8&seed=1&rules=1', `${LINK}&gen=1`, `${LINK}&at=2:mutationRate:0.3`]) {
    const tab = await trainingTab(query);
    expect([query, await tab.offered()]).toEqual([query, ['generation 3']]);
    expect(tab.state().generations).toBeLessThan(3);
  }
  expect(await (await trainingTab('seed=1&population=9')).offered()).toEqual([]);
  expect(await (await trainingTab('seed=2&population=8')).offered()).toEqual([]);
});

test('a setting that restarts the run, and a link with no seed, still lead to it', async () => {
  const first = await trainingTab('population=8');
  const bookmark = `seed=${first.state().recipe.seed}&population=8`;
  first.training.change('hidden', '3');
  await first.train(2);
  for (const query of [bookmark, 'population=8']) {
    expect(await (await trainingTab(query)).offered()).toEqual(['generation 2']);
  }
  expect(await (await trainingTab('population=9')).offered()).toEqual([]);
});

test('going back to a body offers its run, and a restart offers nothing', async () => {
  const tab = await trainingTab('seed=1&population=2&trialSeconds=1', creature);
  tab.training.change('strength', '500');
  await tab.train(2);
  tab.training.restart(1);
  expect(await tab.offered()).toEqual([]);
  tab.training.restartWith({ ...tab.state().settings, body: 'biped' });
  expect([tab.name(), await tab.offered()]).toEqual(['Biped running, seed 1', []]);
  tab.training.restartWith({ ...tab.state().settings, body: 'quadruped' });
  expect(await tab.offered()).toEqual(['generation 2']);
});

test.each([[[]], [['strike']]])(
  "the arena's bookmark offers a game with other settings, set after %j",
  async (moves) => {
    const { session, manager } = await arenaTab('seed=300');
    session.play(...moves);
    session.change('fitness', 'duel');
    session.play('guard');
    await manager.flush();
    expect(await (await arenaTab('seed=300')).offered()).toEqual([`fight 1, turn ${moves.length + 2}`]);
  },
);

test("Aria's bookmark offers her later level, and another learner finds its own progress again", async () => {
  const tab = await ariaTab('seed=7');
  while (tab.run().settings.level < 3) tab.session.next();
  const played = playedOf(tab.run());
  await tab.manager.flush();
  expect(await (await ariaTab('seed=7')).offered()).toEqual(['level 3, attempt 1']);

  const asLearner = (learner) => parseRoute(formatAriaLink(newRun(7, { ...tab.run().settings, learner }))).query;
  await tab.manager.returnTo(asLearner('q'));
  expect([tab.name(), Math.max(...playedOf(tab.run()))]).toEqual(['Q-learning on The wall, seed 7', 0]);
  tab.session.next();
  await tab.manager.returnTo(asLearner('aria'));
  expect(playedOf(tab.run())).toEqual(played);
  await tab.manager.returnTo(asLearner('q'));
  expect(playedOf(tab.run())[2]).toBe(1);
});

test('a link that is opened again adds a run only once it goes its own way', async () => {
  const first = await trainingTab(`${LINK}&gen=2`);
  await first.train(2);
  for (let count = 0; count < SPARE_COPIES + 3; count++) await (await trainingTab(`${LINK}&gen=2`)).offered();
  expect(await listed()).toEqual(['Level 42, seed 1: generation 4']);
  expect((await listRuns()).length).toBeLessThanOrEqual(SPARE_COPIES + 2);

  const again = await trainingTab(`${LINK}&gen=2`);
  expect((await trainingTab(LINK, platformer, again.place)).state().generations).toBe(3);
  await closeAll();
  const further = await trainingTab(`${LINK}&gen=2`);
  expect(await further.offered()).toEqual(['generation 4']);
  await further.train(3);
  expect([await listed(), await further.offered()]).toEqual([['Level 42, seed 1: generation 5'], []]);

  const other = await trainingTab(`${LINK}&gen=2`);
  other.training.change('mutationRate', '0.5');
  await other.train(4);
  expect(await listed()).toEqual(['Level 42, seed 1: generation 5', 'Level 42, seed 1: generation 6']);
});

test('a file that is opened again is one run, and no name is lost', async () => {
  const tab = await trainingTab(`${LINK}&gen=2`);
  const file = await tab.manager.run.file();
  const open = (name) => tab.manager.open({ file }, name).then(() => tab.train());
  for (const name of ['Ada', 'Ada', 'Bo']) await open(name);
  expect(await listed()).toEqual(['Ada: generation 2', 'Bo: generation 2']);
  await tab.manager.rename('Mine');
  await open('Bo');
  expect(await listed()).toEqual(['Ada: generation 2', 'Mine: generation 2']);
  await tab.train(1);
  expect(await listed()).toEqual(['Ada: generation 2', 'Bo: generation 3', 'Mine: generation 2']);
});

test('games and lessons are copies only if every move and attempt is in another', async () => {
  for (const moves of ['sg', 'sgs', 'sg', 'sgs', 'ss'])
    await (await arenaTab(`seed=300&moves=${moves}`)).manager.flush();
  for (const [level, attempts] of [
    [2, 2],
    [2, 1],
    [3, 1],
  ]) {
    const tab = await ariaTab(`seed=7&learner=random&level=${level}&attempt=1`);
    tab.session.setRepeat(true);
    for (let made = 0; made < attempts; made++) tab.session.next();
    await tab.manager.flush();
  }
  expect((await listed()).map((line) => line.split(': ')[1]).sort()).toEqual([
    'fight 1, turn 3',
    'fight 1, turn 4',
    'level 2, attempt 3',
    'level 3, attempt 2',
  ]);
});

test('a copy that another tab has taken further since the listing is not dropped', async () => {
  const tab = await trainingTab(`${LINK}&gen=1`);
  const [seen] = await listRuns();
  await tab.train(1);
  await deleteRun(seen.id, seen);
  expect(await listed()).toEqual(['Level 42, seed 1: generation 2']);
});

test('a name follows the level until a person gives one, which outlasts an instant reload', async () => {
  const tab = await trainingTab(`${LINK}&gen=1`);
  tab.training.change('levelSeed', '5');
  await tab.train();
  expect(await listed()).toEqual(['Level 5, seed 1: generation 1']);

  // The page goes as soon as `rename` has been called, so only `localStorage` holds what came of it.
  const { entry, saved } = await readRun(tab.place.run);
  const renaming = tab.manager.rename('Mine');
  const left = { ...localStorage };
  await renaming.then(closeAll);
  await deleteRun(entry.id);
  await writeRun(entry, saved);
  Object.assign(localStorage, left);

  const back = await trainingTab(LINK, platformer, tab.place);
  back.training.change('levelSeed', '6');
  await back.train();
  expect([await listed(), Object.keys(localStorage)]).toEqual([['Mine: generation 1'], []]);
});

test('entries of format 1 get a name, a task and a picture, and keep a typed name', async () => {
  vi.stubGlobal('matchMedia', () => ({}));
  const [database] = JSON.parse(readFileSync('tests/fixtures/format-1/browser.json', 'utf8')).indexedDB;
  const old = database.stores.find(({ name }) => name === 'entries').records.map(({ value }) => value);
  await writeRun(old[0], parseSaved(readFileSync('tests/fixtures/format-1/rpg.json', 'utf8')));
  const entries = [...old, { ...old[1], name: 'Mine' }, { ...old[1], link: '#/creature?rules=9' }].map(restoreEntry);
  expect(withoutCopies(entries)).toHaveLength(entries.length);
  const runs = await portray(LABS, entries);
  expect(runs.map(({ name, facts, picture }) => [name, facts[0], picture !== null])).toEqual([
    [expect.stringMatching(/^Against \w+, seed \d+$/), expect.stringMatching(/^Defeat \w+ the /), true],
    ['Biped jumping, seed 7', 'Jump high', true],
    ['Level 42, seed 7', 'Reach the goal', true],
    ['Aria, seed 7', expect.stringMatching(/^Aria on .+, seed 7$/), true],
    ['Mine', 'Biped jumping, seed 7', true],
    ['Seed 7', undefined, false],
  ]);
  expect(runs.filter((run) => matches(run, 'JUMP bíped 7')).map(({ name }) => name)).toEqual([runs[1].name, 'Mine']);
});

test('links, files and drawn levels are named for what they hold', () => {
  const link = 'https://example.org/#/creature?seed=3&body=hopper&at=2:terrain:hills&gen=5&gait=1';
  expect(nameByRun(creature, { name: 'Seed 3', link })).toBe('Hopper running on hills, seed 3');
  expect(nameByRun(creature, { name: 'Ada', link })).toBe('Ada');
  expect(nameByRun(creature, { name: 'Seed 3', link: `${link}&legs=3` })).toBe('Seed 3');

  const usual = defaults(creature.table);
  expect(replayFileName(creature, usual, 7, 1)).toBe('creature-seed-7-generation-1');
  expect(replayFileName(creature, { ...usual, task: 'swim' }, 7, 1)).toBe(
    'creature-quadruped-swimming-seed-7-generation-1',
  );

  const drawn = { ...defaults(platformer.table), level: 'code' };
  expect(runName(platformer, drawn, 7)).toBe('Your level, seed 7');
  nameDrawing('code', 'Castle');
  expect(runName(platformer, drawn, 7)).toBe('Castle, seed 7');
});
