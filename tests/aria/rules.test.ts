import { describe, expect, test } from 'vitest';
import { stream } from '../../src/core/rng';
import { median } from '../../src/core/statistics';
import { memoryAfter } from '../../src/labs/aria/model/attempt';
import { copyMemory, LEARNERS, NO_MEMORY } from '../../src/labs/aria/model/learners';
import { firstFinish, learnLevel, NO_LESSON, nextAttempt } from '../../src/labs/aria/model/lesson';
import { parseLevelFile } from '../../src/labs/aria/model/level-file';
import { LEVELS } from '../../src/labs/aria/model/levels';
import { awardsOf, JUMP, LEFT, pointsOf, RIGHT } from '../../src/labs/aria/model/move';
import { codeOf, statusOf } from '../../src/labs/aria/model/status';
import { describeTrap, sayChoice } from '../../src/labs/aria/model/words';
import { bytesOf, strip, WALL_TRAP, zone } from './levels';

const AT = { ...statusOf(0), x: 3, y: 5 };

function play(level, count, seed = 1, learner = 'aria') {
  let lesson = NO_LESSON;
  return Array.from({ length: count }, () => {
    const next = { before: lesson, ...nextAttempt({ seed, learner, level }, lesson) };
    lesson = next.lesson;
    return next;
  });
}

test.each([
  [['positive'], RIGHT, {}, 10],
  [['positive'], LEFT, {}, -10],
  [['negative'], LEFT, {}, 10],
  [['negative'], JUMP, {}, -10],
  [['neutral'], RIGHT, {}, -10],
  [['positive', 'positive', 'neutral'], RIGHT, {}, 10],
  [[], JUMP, { edgeRight: true }, 5],
  [[], JUMP, { edgeLeft: true }, 0],
  [['positive'], JUMP, { edgeRight: true }, -5],
  [['positive'], JUMP, { enemy: true }, 5],
  [['positive'], RIGHT, { enemy: true }, 0],
  [['positive'], RIGHT, { wall: true }, 5],
  [['positive'], RIGHT, { fatal: true }, 0],
  [['neutral'], RIGHT, { fatal: true }, -10],
])('checkpoints %j, action %i and %j earn %i', (kinds, action, { wall = false, fatal = false, ...senses }, points) => {
  const level = strip(kinds.map((kind) => zone(kind, 3, 1)));
  expect(pointsOf(awardsOf(level, { ...AT, ...senses }, action, wall, fatal))).toBe(points);
});

test('a status survives its code, at the corners of the largest level', () => {
  for (const status of [
    { ...AT, x: 0, y: -1, enemy: true, edgeLeft: true },
    { ...AT, x: 255, y: 63, facesLeft: true, wallRight: true },
  ]) {
    expect(statusOf(codeOf(status))).toEqual(status);
  }
});

test('she does what succeeded, else what has not failed, else anything', () => {
  const rng = stream(1);
  const memory = { ...NO_MEMORY, successes: { 1: JUMP }, failures: { 1: [JUMP], 2: [RIGHT], 3: [1, 2, 3] } };
  const chosen = (status) =>
    new Set(Array.from({ length: 60 }, () => LEARNERS.aria.choose(memory, status, rng).action));
  expect([1, 2, 3, 4].map(chosen)).toEqual([[JUMP], [LEFT, JUMP], [1, 2, 3], [1, 2, 3]].map((each) => new Set(each)));
  const move = { status: 2, action: JUMP, reason: 'untried', failed: [RIGHT] };
  expect(sayChoice('aria', move)).toBe('Right failed here. Trying a jump.');
});

test('a success is for good, an attempt lasts at most 15 seconds, and the moves account for all that she learns', () => {
  for (const { before, attempt, lesson } of play(LEVELS[10], 25)) {
    expect(lesson.memory.successes).toMatchObject(before.memory.successes);
    expect(attempt.frames).toBeLessThanOrEqual(900);
    expect(attempt.path).toHaveLength(2 * (attempt.frames + 1));
    expect(memoryAfter('aria', before.memory, attempt, attempt.moves.length)).toEqual(lesson.memory);
  }
  expect(NO_MEMORY).toEqual({ successes: {}, failures: {}, values: {} });
});

test('Q-learning backs a value up from the goal, and neither it nor random moves feel checkpoints', () => {
  const memory = copyMemory({ ...NO_MEMORY, values: { 7: [0, 0, 0], 8: [0, 0.5, 0] } });
  LEARNERS.q.learn(memory, { status: 7, action: RIGHT, reward: 0, next: 8, awards: [] });
  LEARNERS.q.learn(memory, { status: 7, action: LEFT, reward: -1, next: null, awards: [] });
  expect(memory.values[7][0]).toBeGreaterThan(0);
  expect(memory.values[7][1]).toBeLessThan(0);
  for (const learner of ['q', 'random']) {
    expect(play({ ...LEVELS[1], zones: [] }, 5, 1, learner)).toEqual(play(LEVELS[1], 5, 1, learner));
  }
  expect(play(LEVELS[1], 5, 1, 'random').at(-1).lesson.memory).toEqual(NO_MEMORY);
});

describe('the levels that ship', () => {
  const seeds = [201, 202, 203, 204, 205];
  test.each(LEVELS)('$name is learned, holds no trap, and stays learned', (level) => {
    for (const seed of seeds) {
      const attempts = play(level, 60, seed);
      expect(attempts.flatMap(({ lesson }) => lesson.trap ?? [])).toEqual([]);
      expect(attempts.slice(-10).filter(({ attempt }) => attempt.ending === 'goal').length).toBeGreaterThanOrEqual(9);
    }
  });

  test('they get harder', () => {
    const firsts = (level) => seeds.map((seed) => firstFinish(learnLevel({ seed, learner: 'aria', level })));
    const [early, middle, late] = [0, 4, 8].map((from) => median(LEVELS.slice(from, from + 4).flatMap(firsts)));
    expect(middle).toBeGreaterThan(early);
    expect(late).toBeGreaterThan(middle);
  });
});

describe('traps', () => {
  test.each([
    ['wall', parseLevelFile(bytesOf(WALL_TRAP)).level, 7, RIGHT],
    ['circle', strip([zone('positive', 0, 5), zone('negative', 5, 13)]), 5, LEFT],
  ])('%s: the status that holds her is named, and it does hold her', (kind, level, x, action) => {
    const attempts = play(level, 30, 2);
    const held = attempts.findIndex(({ lesson }) => lesson.trap?.certain);
    const { trap } = attempts[held].lesson;
    expect(trap).toMatchObject({ kind, action });
    expect(describeTrap(trap)).toContain(`At x ${x}, y 5`);
    for (const { attempt } of attempts.slice(held)) expect(attempt.path).toEqual(attempts[held].attempt.path);
  });

  test('slow: a way that is longer than 15 seconds', () => {
    const level = strip([zone('positive', 0, 150)], { walk: `-M${'-'.repeat(148)}`, ground: 'X'.repeat(150) });
    expect(play(level, 100).at(-1).lesson.trap).toMatchObject({ kind: 'slow', status: codeOf({ ...AT, x: 112 }) });
  });

  test('fatal: a success that walks her off an edge', () => {
    const level = strip([zone('positive', 0, 5)], { ground: 'XXXXX---------XXXXXX' });
    const status = (x, more = {}) => codeOf({ ...AT, x, ...more });
    const edge = status(4, { edgeRight: true });
    const successes = Object.fromEntries([status(1), status(2), status(3), edge].map((code) => [code, RIGHT]));
    const lesson = { ...NO_LESSON, memory: { ...NO_MEMORY, successes } };
    const { trap } = nextAttempt({ seed: 1, learner: 'aria', level }, lesson).lesson;
    expect(trap).toEqual({ status: edge, action: RIGHT, kind: 'fatal', certain: true });
  });
});
