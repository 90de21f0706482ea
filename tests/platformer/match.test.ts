import { expect, test } from 'vitest';
import { buildLevel } from '../../src/core/platform/level';
import { solve } from '../../src/core/platform/solver';
import { generateLevel } from '../../src/labs/platformer/model/levels/generator';
import { Match, type Move } from '../../src/labs/platformer/play/match';
import { type Outcome, outcomeOf, verdictOf } from '../../src/labs/platformer/play/verdict';

const level = buildLevel(generateLevel(1));

test.each([30, 60, 144, 240])('a second of play is 60 steps of the engine at %i Hz', (hertz) => {
  const match = new Match(level);
  match.elapse(200);
  expect(match.time).toBe(0);
  match.press('key', 'moveRight');
  for (let drawn = 0; drawn < hertz; drawn++) match.elapse(1000 / hertz);
  expect(match.time).toBeCloseTo(60);
  expect(match.path[2 * 60] - match.path[0]).toBe(240);
});

test('a tap between two frames counts once, and a move lasts while any key holds it', () => {
  const match = new Match(level);
  match.press('arrow', 'moveRight');
  match.release('arrow');
  match.elapse(100);
  expect(match.furthest - level.start.x).toBe(4);
  match.press('arrow', 'moveRight');
  match.press('finger', 'moveRight');
  match.release('arrow');
  match.elapse(100);
  expect(match.furthest - level.start.x).toBe(28);
});

test('after a restart a held key runs on, and with none the match waits', () => {
  const match = new Match(level);
  match.press('arrow', 'moveRight');
  match.elapse(100);
  match.restart();
  match.elapse(100);
  expect(match.furthest - level.start.x).toBe(24);
  match.release('arrow');
  match.restart();
  match.elapse(100);
  expect(match.time).toBe(0);
});

test("the solver's moves, pressed as keys, reach the goal on the solver's frame", () => {
  const solution = solve(level);
  if (!solution.solvable) throw new Error('The level has no solution.');
  const match = new Match(level);
  match.press('key', 'jump');
  match.restart();
  for (const [frame, actions] of solution.actions.entries()) {
    match.releaseAll();
    for (const [move, on] of Object.entries(actions)) if (on) match.press(move, move as Move);
    match.elapse((frame === 0 ? 500 : 1000) / 60);
  }
  expect(match.ending).toBe('goal');
  expect(outcomeOf(level.world, match, 'goal')).toEqual({ ending: 'goal', tiles: 148, seconds: solution.frames / 60 });
});

test('the further wins, and of two at the goal the faster', () => {
  const fell: Outcome = { ending: 'hole', tiles: 30.5, seconds: 4 };
  const home: Outcome = { ending: 'goal', tiles: 148, seconds: 20 };
  expect(verdictOf(home, fell)).toBe('You win by 117.5 tiles');
  expect(verdictOf(fell, home)).toBe('The champion wins by 117.5 tiles');
  expect(verdictOf({ ...home, seconds: 19.5 }, home)).toBe('You win by 0.50 s');
  expect(verdictOf({ ...home, seconds: 21 }, home)).toBe('The champion wins by 1.00 s');
  expect(verdictOf({ ...fell, seconds: 9 }, fell)).toBe('A dead heat');
});
