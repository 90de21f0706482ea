import { expect, test } from 'vitest';
import { InputError } from '../../src/core/input-error';
import { Engine } from '../../src/core/platform/engine';
import { atSpeeds, buildLevel } from '../../src/core/platform/level';
import { solve } from '../../src/core/platform/solver';
import { generateLevel } from '../../src/labs/platformer/model/levels/generator';
import { ALL_SPEEDS, draw, IDLE, LEFT, play, RIGHT, randomLevel } from '../support/levels';

function expectFinish(level, solution = solve(level)) {
  expect(solution.solvable).toBe(true);
  expect(solution.actions).toHaveLength(solution.frames);
  expect(play(level, solution.actions).at(-1)).toMatchObject({ over: 'goal', frame: solution.frames });
  return solution;
}

test('its actions finish generated levels on the engine', () => {
  for (let seed = 20; seed < 44; seed++) expectFinish(buildLevel(generateLevel(seed)));
});

test('it goes away from the goal, up through a one-way tile and back left', () => {
  const level = draw([
    'G---------E---------',
    'XXXXXXXXXXXXXXXXXX%%',
    '--------------------',
    'M-------------------',
    'XXXXXXXXXXXXXXXXXXXX',
  ]);
  expect(expectFinish(level).actions).toContainEqual(LEFT);
});

test.each([
  ['a wide hole', ['M------------F', 'XX----------XX']],
  ['a wall 5 tiles high', ['--X-', '--X-', '--X-', '--X-', 'M-XF', 'XXXX']],
  ['an enemy in a tunnel', ['XXXXX', 'M-E-F', 'XXXXX']],
])('%s is proved impossible', (_, rows) => {
  expect(solve(draw(rows, 200))).toEqual({ solvable: false });
});

test('the time limit counts to the frame', () => {
  const rows = ['M----F', 'XXXXXX'];
  expectFinish(draw(rows, 34));
  expect(solve(draw(rows, 33))).toEqual({ solvable: false });
});

test('it agrees with trying every move on every frame', () => {
  const moves = [LEFT, IDLE, RIGHT].flatMap((move) => [move, { ...move, jump: true }]);
  const canFinish = (level) => {
    for (let states = [Engine.start(level)]; states.length > 0; ) {
      const next = states.flatMap((state) => moves.map((move) => Engine.step(state, move)));
      if (next.some((state) => state.over === 'goal')) return true;
      const key = ({ position, velocity, onGround }) => `${position.x} ${position.y} ${velocity.y} ${onGround}`;
      states = [...new Map(next.filter((state) => !state.over).map((state) => [key(state.player), state])).values()];
    }
    return false;
  };
  const levels = Array.from({ length: 300 }, (_, seed) => randomLevel(seed, 30))
    .filter((level) => level.world.width < 12)
    .map((level, index) => (index % 2 ? level : atSpeeds(level, ALL_SPEEDS[(127 + 37 * (index >> 1)) % 128])));
  const answers = levels.map(canFinish);
  expect(new Set(answers).size).toBe(2);
  for (const [index, level] of levels.entries()) {
    if (answers[index]) expectFinish(level);
    else expect(solve(level)).toEqual({ solvable: false });
  }
});

test('out of budget it gives up, and claims nothing', () => {
  expect(solve(buildLevel(generateLevel(42)), 500)).toEqual({ solvable: null });
  expect(solve(draw(['M------------F', 'XX----------XX']), 500)).toEqual({ solvable: null });
  expect(() => solve(draw(['MF', 'XX']), Number.NaN)).toThrow(InputError);
});
