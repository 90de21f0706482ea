import { expect, test, vi } from 'vitest';
import { hashAriaRun } from '../../src/core/format/aria';
import { playedOf } from '../../src/labs/aria/link';
import { describeListing, sayResult } from '../../src/labs/aria/model/words';
import { persistableAria } from '../../src/labs/aria/persistable';
import { createSession } from '../../src/labs/aria/session';
import { Speech } from '../../src/labs/aria/stage/speech';
import { aria } from '../../src/labs/aria/stepper';

function open(query, paused = false) {
  const session = createSession(paused);
  const persistable = persistableAria(session);
  persistable.start(query);
  const state = session.store.getState;
  const until = (holds) => vi.waitUntil(() => holds(state()), { timeout: 20_000, interval: 5 });
  return { session, persistable, state, until };
}

test('flat out, with no drawn frame, ends where the command ends', async () => {
  const { session, state, until } = open('seed=5');
  let run = state().run;
  while (aria.stepsLeft(run) > 0) run = aria.step(run).run;
  session.setPace('flat');
  await until(({ isOver }) => isOver);
  expect(state().run).toEqual(run);
  expect(state().paused).toBe(true);
});

test('watching takes as long at 30 and 144 Hz, and learns what skipping learns', () => {
  const [slow, fast] = [30, 144].map((hertz) => {
    const { session, state } = open('seed=5&level=9');
    for (let frame = 0; frame < 30 * hertz; frame++) session.tick(1000 / hertz);
    return state().run;
  });
  const { session, state } = open('seed=5&level=9');
  expect(playedOf(slow)[8]).toBeGreaterThan(1);
  for (let attempt = 0; attempt < playedOf(slow)[8]; attempt++) session.next();
  expect([slow, fast]).toEqual([state().run, state().run]);
});

test('a shared link recomputes a run with picked, repeated and forgotten levels', async () => {
  const { session, persistable, state } = open('seed=9&learner=q', true);
  session.setRepeat(true);
  for (const level of [4, 2, 6]) {
    session.pickLevel(level);
    for (let attempt = 0; attempt < 7; attempt++) session.next();
  }
  session.pickLevel(2);
  session.forget();
  session.next();
  const { link } = persistable.share();
  expect(link).toBe('#/aria?seed=9&learner=q&level=2&rules=1&played=0,1,0,7,0,7');
  const other = open(link.split('?')[1], true);
  expect(other.persistable.info()).toMatchObject({ address: link, begun: false });
  await other.until(({ due }) => due === null);
  expect(hashAriaRun(other.state().run)).toBe(hashAriaRun(state().run));
  expect(other.state().take.attempt).toEqual(state().take.attempt);
});

/** Level 9 is finished and repeated, and level 10 begun. */
const PLAYED = 'seed=5&level=9&played=0,0,0,0,0,0,0,0,30,2';

async function ready(query) {
  const opened = open(query, true);
  const settled = () => opened.until(({ due }) => due === null);
  await settled();
  return { ...opened, settled };
}

test.each([1, 2, 30])('replaying attempt %i shows it as it was, and leaves the record alone', async (attempt) => {
  const { session, persistable, state, settled } = await ready(PLAYED);
  const { run } = state();
  session.goTo(attempt);
  expect(persistable.info().begun).toBe(true);
  await settled();
  const then = await ready(`seed=5&level=9&played=0,0,0,0,0,0,0,0,${attempt - 1}`);
  expect(state().take.attempt).toEqual(then.state().take.attempt);
  expect(state().isReplay).toBe(true);
  session.seek(state().take.attempt.frames);
  expect(state().run).toBe(run);

  while (state().run.settings.level === 9) session.next();
  expect(state().run.lessons).toEqual(run.lessons);
  expect(persistable.share().opensAt).toBe('level 10, attempt 3');
});

test('a replay that is rushed, or left for another level, loses nothing', async () => {
  const { session, state, until } = await ready(PLAYED);
  const { lessons } = state().run;
  session.goTo(3);
  session.pickLevel(2);
  session.pickLevel(9);
  expect(state()).toMatchObject({ isReplay: false, run: { lessons } });
  session.goTo(1);
  session.setPace('flat');
  session.setPaused(false);
  await until(({ isOver }) => isOver);
  expect(state().run.lessons[8]).toEqual(lessons[8]);
});

test('going to an attempt while a link is recomputed keeps all that the link gives', async () => {
  const { session, state, until } = open(PLAYED, true);
  session.goTo(2);
  await until(({ due }) => due === null);
  expect(state().run).toEqual((await ready(PLAYED)).state().run);
});

test.each([
  [4, 30, '&played=0,0,0,0,0,0,0,0,30,2&attempt=4'],
  [40, 39, '&played=0,0,0,0,0,0,0,0,39,2'],
])('a link shared at attempt %i opens that attempt, in a record of %i', async (attempt, made, end) => {
  const { session, persistable, state, settled } = await ready(PLAYED);
  session.goTo(attempt);
  const shared = { link: `#/aria?seed=5&level=9&rules=1${end}`, opensAt: `level 9, attempt ${attempt}` };
  expect(persistable.share()).toEqual(shared);
  await settled();
  expect(persistable.share()).toEqual(shared);
  expect(playedOf(state().run)[8]).toBe(made);
  const reader = await ready(shared.link.split('?')[1]);
  expect(reader.state().run).toEqual(state().run);
  expect(reader.state().take.attempt).toEqual(state().take.attempt);
});

test('a link shared before the first move is no address of a saved run', () => {
  const { persistable } = open('seed=5', true);
  expect(persistable.linkOf(persistable.share().link.split('?')[1])).toBeNull();
  expect(persistable.linkOf('seed=5&attempt=1')).toBeNull();
});

test('a finish is in the record as soon as she says so, and counts once', () => {
  const { session, state } = open('seed=7');
  const speech = new Speech();
  for (let now = 0; speech.text !== 'I made it!'; now += 20) {
    session.tick(20);
    speech.update(state(), session.playhead.frame, now);
  }
  const finished = aria.step(open('seed=7').state().run).run.lessons;
  expect(state().run.lessons).toEqual(finished);
  session.seek(0);
  session.seek(state().take.attempt.frames);
  session.pickLevel(5);
  expect(state().run.lessons).toEqual(finished);
});

test('a move that lands on both lists is explained', async () => {
  const { session, state } = await ready('seed=16&level=7&played=0,0,0,0,0,0,1');
  for (let step = 0; step < 9; step++) session.step(1);
  const { take, moves } = state();
  const move = take.attempt.moves[moves - 1];
  const { successes, failures } = take.attempt.memory;
  expect([successes[move.status], failures[move.status]]).toEqual([move.action, expect.arrayContaining([move.action])]);
  expect(describeListing(move)).toContain('on both lists');
  expect(sayResult('aria', move)).toContain('this time');
});

test('forgetting the only level played is still something to save', () => {
  const { session, persistable } = open('seed=5&level=9', true);
  const begun = [() => {}, session.next, session.forget, () => persistable.start('seed=6')].map((act) => {
    act();
    return persistable.info().begun;
  });
  expect(begun).toEqual([false, true, true, false]);
});

test('the pace of finishes shows none but them', async () => {
  const { session, state, until } = open('seed=5&level=10');
  session.setPace('finishes');
  await until(({ isRushing }) => !isRushing);
  expect(state().take.attempt.ending).toBe('goal');
  expect(playedOf(state().run)[9]).toBeGreaterThan(1);
});

test('a repeated level stops when its attempts are spent, and stays there', async () => {
  const { session, state, until } = open('seed=5&played=1998');
  session.setRepeat(true);
  session.setPace('flat');
  await until(({ isOver }) => isOver);
  session.next();
  session.next();
  expect(playedOf(state().run)[0]).toBe(2000);
});

test('a step is one move, forwards and back', () => {
  const { session, state } = open('seed=5&level=3');
  for (const way of [1, 1, 1, -1]) session.step(way);
  expect(state()).toMatchObject({ moves: 2, paused: true });
  expect(session.playhead.frame).toBe(state().take.attempt.moves[1].to);
});

test.each([
  [1, 10],
  [8, 0],
])('in a minute at speed %i, a screen reader hears at most %i remarks', (speed, most) => {
  const { session, state } = open('seed=5&level=8');
  session.setSpeed(speed);
  const speech = new Speech();
  let [heard, seen] = [0, 0];
  for (let now = 0; now < 60_000; now += 20) {
    const { spoken, text } = speech;
    session.tick(20);
    if (state().paused) break;
    speech.update(state(), session.playhead.frame, now);
    heard += Number(speech.spoken !== spoken);
    seen += Number(speech.text !== text);
  }
  expect(seen).toBeGreaterThan(10);
  expect(heard).toBeLessThanOrEqual(most);
  expect(heard).toBeGreaterThanOrEqual(most / 2);
});

test.each([
  ['level=13', 'from 1 to 12'],
  ['played=1,x', 'Each number in played'],
  ['played=2001', 'from 0 to 2000'],
  [`played=${Array(13).fill(1)}`, 'at most 12 numbers'],
  ['attempt=0', 'attempt must be a whole number from 1 to 2000'],
  ['gen=3', 'no generations'],
  ['painted=oops', 'painted must be'],
])('the link %s is refused', (query, cause) => {
  expect(() => persistableAria(createSession(true)).linkOf(query)).toThrow(cause);
});
