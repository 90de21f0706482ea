import { expect, test, vi } from 'vitest';
import { hashRun } from '../../src/core/format/hash';
import { InputError } from '../../src/core/input-error';
import { platformer } from '../../src/labs/platformer/task';
import { parseLink } from '../../src/persistence/link';
import { withPersistence } from '../../src/persistence/persistent-trainer';
import { createRequests } from '../../src/store/requests';
import { createTraining } from '../../src/store/training';
import { createTrainer } from '../../src/workers/trainer';
import { inPlacePool, train } from '../support/training';

/** The real trainer, whose answers arrive only when the test says. A slice of time is `slice` generations long. */
function open(query = '', { pool = inPlacePool(), slice = 5 } = {}) {
  const trainer = withPersistence(createTrainer(platformer, pool, () => {}));
  const answers = [];
  const held = (work) => {
    const outcome = Promise.allSettled([work]);
    return new Promise((resolve) => answers.push(() => outcome.then(() => resolve(work))));
  };
  const advance = (recipe, until) => {
    const generations = Math.min(until.generations ?? Infinity, state().generations + slice);
    return trainer.advance(recipe, until.milliseconds ? { ...until, milliseconds: Infinity, generations } : until);
  };
  const training = createTraining(
    platformer,
    {
      ...trainer,
      start: (recipe) => held(trainer.start(recipe)),
      advance: (recipe, until) => held(advance(recipe, until)),
      scene: () => held(trainer.scene()),
    },
    parseLink(platformer, `seed=1&population=20&${query}`),
  );
  const state = training.store.getState;
  /** Delivers so many answers, or all until the machine rests. */
  async function answer(count = 100) {
    for (; count > 0 && answers.length > 0; count--) {
      await answers.shift()();
      await new Promise(setImmediate);
    }
  }
  async function expectSameAsRecipe() {
    const { recipe, generations, rows } = state();
    const { run } = await train(platformer, generations, { ...recipe, set: recipe.settings });
    expect(rows).toEqual(run.rows);
    expect((await trainer.hash()).hash).toBe(hashRun(platformer, run));
  }
  return { ...training, state, answer, expectSameAsRecipe };
}

const showcasing = (generation) => ({ kind: 'showcasing', generation });

test('each generation is evaluated, then showcased until its replay ends or is skipped', async () => {
  const { state, answer, tick, skip, playhead } = open();
  expect(state().phase).toMatchObject({ kind: 'evaluating', generation: 0 });
  await answer();
  expect(state()).toMatchObject({ phase: showcasing(0), generations: 1 });
  while (!playhead.ended) {
    expect(state().phase).toEqual(showcasing(0));
    tick(100);
  }
  expect(state().phase).toMatchObject({ kind: 'evaluating', generation: 1 });
  await answer();
  expect([state().phase, playhead.time]).toEqual([showcasing(1), 0]);
  skip();
  skip();
  await answer();
  expect(state()).toMatchObject({ phase: showcasing(2), scene: { champion: { score: state().rows[2].best } } });
});

test('a step pauses the replay and moves it within the attempt', async () => {
  const { state, answer, tick, step, playhead } = open();
  await answer();
  step(-1);
  step(1);
  tick(100);
  expect([state().paused, playhead.time]).toEqual([true, 1]);
  step(1e6);
  expect(playhead.time).toBe(state().scene.frames);
});

test('at the pace of champions, just the generations with a better score are showcased', async () => {
  const { state, answer, setPace, skip } = open();
  setPace('champions');
  const shown = [];
  for (let round = 0; round < 4; round++) {
    if (round > 0) skip();
    await answer();
    shown.push(state().phase);
  }
  const records = state().rows.filter((row, i, rows) => i === 0 || row.best > rows[i - 1].best);
  expect(shown).toEqual(records.map((row) => showcasing(row.generation)));
});

test('turbo trains with no animation frames, stops on pause, and cuts to the latest champion on skip', async () => {
  const { state, answer, setPace, setPaused, skip, expectSameAsRecipe } = open();
  await answer();
  setPace('turbo');
  await answer(3);
  expect(state()).toMatchObject({ generations: 16, scene: { generation: 0 } });
  setPaused(true);
  await answer();
  skip();
  await answer();
  expect(state()).toMatchObject({ generations: 21, scene: { generation: 20 } });
  await expectSameAsRecipe();
});

test('a change is stamped with the first generation that uses it, even while the trainer is at work', async () => {
  const { state, answer, change, setPace, setPaused, expectSameAsRecipe } = open();
  await answer();
  change('mutationRate', '0.5');
  setPace('turbo');
  change('population', '30');
  expect(state().settings.population).toBe(30);
  await answer(1);
  setPaused(true);
  await answer();
  expect(state().recipe.changes).toEqual([
    { generation: 1, key: 'mutationRate', value: 0.5 },
    { generation: 6, key: 'population', value: 30 },
  ]);
  await expectSameAsRecipe();
});

test('a bad change is refused and leaves all as it was', async () => {
  const { state, answer, change } = open('at=9:population:10');
  await answer();
  const before = state();
  expect(() => change('mutationRate', '2')).toThrow(InputError);
  expect(() => change('elites', '15')).toThrow(/generation 9: Elites/);
  expect(state()).toBe(before);
});

test("a change that a link's own changes overtake and rule out is dropped, and training goes on", async () => {
  const { state, answer, change, setPace } = open('at=3:population:10&at=3:elites:2');
  await answer();
  setPace('turbo');
  change('elites', '15');
  await answer(2);
  expect(state()).toMatchObject({ failure: null, generations: 11, settings: { elites: 2 } });
  expect(state().log).toContainEqual({ generation: 6, text: expect.stringMatching(/dropped.*Elites/) });
});

test('a setting that shapes generation 0 restarts the run', async () => {
  const { state, answer, change, expectSameAsRecipe } = open('gen=3');
  await answer();
  change('hidden', '4');
  await answer();
  expect(state()).toMatchObject({ phase: showcasing(0), recipe: { seed: 1, settings: { hidden: 4 } } });
  await expectSameAsRecipe();
});

test.each([0, 1, 2])('what a run still owed when it was restarted after %i answers is dropped', async (answers) => {
  const { state, answer, restart, expectSameAsRecipe } = open();
  await answer(answers);
  restart(2);
  await answer(1);
  expect(state()).toMatchObject({ rows: [], scene: null, failure: null });
  await answer();
  expect(state()).toMatchObject({ phase: showcasing(0), recipe: { seed: 2 }, failure: null });
  await expectSameAsRecipe();
});

test('a link opens at its generation, with its changes applied', async () => {
  const { state, answer, expectSameAsRecipe } = open('at=4:alpha:1&gen=12');
  await answer();
  expect(state()).toMatchObject({ phase: showcasing(12), target: null, settings: { alpha: 1 } });
  await expectSameAsRecipe();
});

test('the way to a distant generation can be given up', async () => {
  const { state, answer, cancelTarget } = open('gen=1000000');
  await answer(2);
  cancelTarget();
  await answer();
  expect(state()).toMatchObject({ phase: showcasing(9), target: null });
});

test('giving it up in the middle of a generation keeps those that are done', async () => {
  const isStuck = vi.fn();
  const run = (lab, makeJob, signal) => {
    if (makeJob().turn.generation < 3) return inPlacePool().run(lab, makeJob);
    isStuck();
    return new Promise((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  };
  const { state, answer, cancelTarget, expectSameAsRecipe } = open('gen=50', { pool: { workers: 1, run } });
  await answer(1);
  await vi.waitFor(() => expect(isStuck).toHaveBeenCalled(), 30_000);
  cancelTarget();
  expect(state().target).toBeNull();
  await answer();
  expect(state()).toMatchObject({ phase: showcasing(2), failure: null });
  await expectSameAsRecipe();
});

test('giving it up in generation 0 lets that one end', async () => {
  const { state, answer, cancelTarget } = open('gen=50');
  cancelTarget();
  await answer();
  expect(state()).toMatchObject({ phase: showcasing(0), target: null });
});

test('a cancelled question fails without waiting for the trainer', async () => {
  const cancel = vi.fn(async () => {});
  const asking = new AbortController();
  const answer = createRequests(cancel).run(() => new Promise(() => {}), { signal: asking.signal });
  asking.abort(new Error('Cancelled'));
  await expect(answer).rejects.toThrow('Cancelled');
  expect(cancel).toHaveBeenCalledOnce();
});

test('a broken pool stops training with its message', async () => {
  const { state, answer } = open('', { pool: { workers: 1, run: () => Promise.reject(new Error('No memory')) } });
  await answer();
  expect(state()).toMatchObject({ failure: 'No memory', generations: 0 });
});

test('turbo cuts to a much better champion without waiting for the end of the replay', async () => {
  const { state, answer, tick, setPace, playhead } = open('population=100');
  await answer();
  const first = state().scene;
  setPace('turbo');
  await answer(8);
  expect(state().rows.at(-1).best).toBeGreaterThan(1.1 * first.champion.score);
  playhead.seek(121);
  tick(1);
  expect(playhead.ended).toBe(false);
  await answer(2);
  expect(state().scene.generation).toBeGreaterThan(first.generation);
});

test.each([
  ['every', false],
  ['every', true],
  ['champions', false],
  ['turbo', false],
  ['turbo', true],
])('at pace %s, busy %s, the next scene after showChanges is the first to have the change', async (pace, busy) => {
  const { state, answer, store, change, skip, setPace, setPaused, showChanges, expectSameAsRecipe } = open();
  await answer();
  if (!busy) setPaused(true);
  setPace(pace);
  if (busy) skip();
  setPaused(true);
  const shown = [];
  store.subscribe(({ scene }, before) => scene !== before.scene && shown.push(scene.generation));
  change('mutationRate', '0.4');
  showChanges();
  await answer();
  expect(shown).toEqual([state().recipe.changes[0].generation]);
  await expectSameAsRecipe();
});
