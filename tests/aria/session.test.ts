import { expect, test, vi } from 'vitest';
import { keepableAria } from '../../src/labs/aria/keepable';
import { playedOf } from '../../src/labs/aria/link';
import { hashRun } from '../../src/labs/aria/model/run';
import { createSession } from '../../src/labs/aria/session';
import { Speech } from '../../src/labs/aria/stage/speech';
import { aria } from '../../src/labs/aria/stepper';

function open(query, paused = false) {
  const session = createSession(paused);
  const kept = keepableAria(session);
  kept.start(query);
  const state = session.store.getState;
  const until = (holds) => vi.waitUntil(() => holds(state()), { timeout: 20_000, interval: 5 });
  return { session, kept, state, until };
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
  const { session, kept, state } = open('seed=9&learner=q', true);
  session.setRepeat(true);
  for (const level of [4, 2, 6]) {
    session.pickLevel(level);
    for (let attempt = 0; attempt < 7; attempt++) session.next();
  }
  session.pickLevel(2);
  session.rewind(0);
  session.next();
  const { link } = kept.share();
  expect(link).toBe('#/aria?seed=9&learner=q&level=2&rules=1&played=0,1,0,7,0,7');
  const other = open(link.split('?')[1], true);
  expect(other.kept.sketch()).toMatchObject({ address: link, begun: false });
  await other.until(({ due }) => due === null);
  expect(hashRun(other.state().run)).toBe(hashRun(state().run));
  expect(other.state().take.attempt).toEqual(state().take.attempt);
});

test('forgetting the only level played is still something to save', () => {
  const { session, kept } = open('seed=5&level=9', true);
  const begun = [() => {}, session.next, () => session.rewind(0), () => kept.start('seed=6')].map((act) => {
    act();
    return kept.sketch().begun;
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
  ['gen=3', 'no generations'],
  ['painted=oops', 'painted must be'],
])('the link %s is refused', (query, cause) => {
  expect(() => keepableAria(createSession(true)).linkOf(query)).toThrow(cause);
});
