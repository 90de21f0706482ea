import { withPersistence } from '../../src/persistence/persistent-trainer';
import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { hashRun } from '../../src/core/format/hash';
import { platformer } from '../../src/labs/platformer/task';
import { AUTOSAVE_MS, savesDone } from '../../src/persistence/autosave';
import { deleteRun } from '../../src/persistence/database';
import { listRuns } from '../../src/persistence/list-runs';
import { createRunManager } from '../../src/persistence/run-manager';
import { fileOf } from '../../src/persistence/saved-source';
import { readRun, writeRun } from '../../src/persistence/stored-runs';
import { persistableTraining } from '../../src/store/persistable-training';
import { createTraining } from '../../src/store/training';
import { createTrainer } from '../../src/workers/trainer';
import { inPlacePool, train } from '../support/training';

const LINK = 'seed=1&population=20';
const tabs = [];

/** A page with the real trainer and database. Time passes only when the test says. */
async function openTab(query: string, place = null) {
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const trainer = withPersistence(createTrainer(platformer, inPlacePool(), () => {}));
  const save = vi.spyOn(trainer, 'save');
  const training = createTraining(platformer, trainer, null, true);
  const address = { link: '', id: '', place: null };
  const manager = createRunManager(persistableTraining(training), (link, place) =>
    Object.assign(address, { link, id: place.run, place }),
  );
  tabs.push(manager);
  const state = training.store.getState;
  async function shown() {
    while (state().phase.kind !== 'showcasing') await new Promise(setImmediate);
    return state().phase.generation;
  }
  async function next() {
    training.skip();
    await shown();
  }
  await manager.follow(query, place);
  await shown();
  return { manager, training, state, address, save, shown, next };
}

async function pass(milliseconds: number) {
  await vi.advanceTimersByTimeAsync(milliseconds);
  await savesDone();
}

async function listed() {
  await savesDone();
  return (await listRuns()).map(({ name, summary }) => `${name}: ${summary}`).sort();
}

afterEach(async () => {
  for (const manager of tabs.splice(0)) manager.dispose();
  await savesDone();
  for (const { id } of await listRuns()) await deleteRun(id);
  vi.useRealTimers();
});

test('a run with only generation 0 is stored once it has a name', async () => {
  const { manager } = await openTab(LINK);
  await pass(AUTOSAVE_MS);
  expect(await listed()).toEqual([]);
  await manager.rename('Mine');
  expect(await listed()).toEqual(['Mine: generation 0']);
});

test('saves come a beat apart, and only after a change', async () => {
  const { next, save } = await openTab(`${LINK}&gen=1`);
  await pass(0);
  await next();
  await next();
  await pass(AUTOSAVE_MS - 1);
  expect(await listed()).toEqual(['Level 42, seed 1: generation 1']);
  await pass(1);
  expect(await listed()).toEqual(['Level 42, seed 1: generation 3']);
  await pass(10 * AUTOSAVE_MS);
  expect(save).toHaveBeenCalledTimes(2);
});

test('a run that is left while a save is under way is stored once, as it was left', async () => {
  const { manager, training } = await openTab(`${LINK}&gen=2`);
  manager.flush();
  training.change('mutationRate', '0.5');
  training.restart(2);
  expect(await listed()).toEqual(['Level 42, seed 1: generation 2']);
  expect((await listRuns())[0].link).toContain('at=3:mutationRate:0.5');
});

test('which run a link opens', async () => {
  const first = await openTab(`${LINK}&gen=3`);
  await first.manager.flush();
  const opensAt = async (query, place = null) => (await openTab(query, place)).shown();
  expect(await opensAt('')).toBe(3);
  expect(await opensAt('population=20&seed=1')).toBe(3);
  expect(await opensAt(`${LINK}&gen=0`)).toBe(0);
  expect(await opensAt('seed=2&population=20')).toBe(0);
  await pass(AUTOSAVE_MS);
  expect(await listed()).toEqual(['Level 42, seed 1: generation 3']);

  const { id, place } = first.address;
  first.training.restart(1);
  expect(await opensAt(LINK, first.address.place)).toBe(0);
  // A reload on the way to generation 6 goes on from the save.
  const reloaded = await openTab(`${LINK}&gen=6`, place);
  const { run } = await train(platformer, 7, { set: { population: 20 } });
  expect([reloaded.address.id, (await reloaded.training.hash()).hash]).toEqual([id, hashRun(platformer, run)]);
});

test('a tab that another has overtaken makes one copy, and goes on in it', async () => {
  const first = await openTab(`${LINK}&gen=1`);
  await first.manager.flush();
  const second = await openTab(LINK);
  await second.next();
  await second.manager.flush();
  for (const rate of ['0.2', '0.3']) {
    first.training.change('mutationRate', rate);
    first.manager.flush();
  }
  await savesDone();
  await first.next();
  await first.next();
  await first.manager.flush();
  expect(await listed()).toEqual(['Level 42, seed 1 (copy): generation 3', 'Level 42, seed 1: generation 2']);
  expect(first.address.id).not.toBe(second.address.id);
});

test('a failed save is reported and tried again', async () => {
  const { manager, save } = await openTab(`${LINK}&gen=1`);
  save.mockRejectedValueOnce(new DOMException('Access is denied.', 'SecurityError'));
  await pass(0);
  expect(manager.store.getState().storageError).toMatch(/blocked.*Access is denied/);
  await pass(AUTOSAVE_MS);
  expect(manager.store.getState()).toMatchObject({ storageError: null, open: { savedAt: 'generation 1' } });
});

test('a run of another lab or other rules is refused, and the open run stays', async () => {
  const { manager, state } = await openTab(`${LINK}&gen=1`);
  await manager.flush();
  const [entry] = await listRuns();
  const { saved } = await readRun(entry.id);
  const before = state();
  await expect(manager.open({ file: fileOf({ ...saved, lab: 'zoo' }) })).rejects.toThrow(/lab "zoo"/);
  await writeRun({ ...entry, id: 'old' }, { ...saved, rules: 999 });
  await expect(manager.open({ id: 'old' })).rejects.toThrow(/rules version 999/);
  expect(state()).toBe(before);
});

test('a visit is what is shared, and it leaves the saved run alone', async () => {
  const { manager, training, state, save, shown } = await openTab(`${LINK}&gen=5`);
  await manager.flush();
  await training.visit({ generation: 2 }, 'The past');
  expect(state().scene.generation).toBe(2);
  expect(manager.run.share().link).toContain('&gen=2&');
  training.skip();
  await pass(AUTOSAVE_MS);
  await vi.waitFor(() => expect(state().scene.generation).toBe(5));
  expect([await shown(), save.mock.calls.length]).toEqual([5, 1]);
});
