import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/core/input-error';
import { Engine } from '../../src/core/platform/engine';
import { checkSize, timeLimit } from '../../src/core/platform/level';
import { isSolid } from '../../src/core/platform/world';
import { draw, hold, IDLE, JUMP, LEFT, play, RIGHT, randomLevel } from '../support/levels';

const flat = draw(['-M--------', 'XXXXXXXXXX']);
const end = (level, actions) => play(level, actions).at(-1);
const heights = (states) => states.map((state) => state.player.position.y);

test('running is 4 px a frame, also in the air, and left with right cancels', () => {
  const x = (actions) => end(flat, actions).player.position.x - flat.start.x;
  expect([x([RIGHT]), x([LEFT]), x([JUMP, RIGHT, RIGHT]), x([{ ...LEFT, moveRight: true }])]).toEqual([4, -4, 8, 0]);
  expect(end(flat, [RIGHT, LEFT, LEFT]).player.maxX).toBe(flat.start.x + 4);
});

test('a jump rises 138 px, and needs ground', () => {
  const once = play(flat, [JUMP, ...hold(IDLE, 46)]);
  expect(flat.start.y - Math.min(...heights(once))).toBe(138);
  expect(once.at(-1).player).toMatchObject({ onGround: true, position: flat.start });
  expect(heights(play(flat, hold(JUMP, 47)))).toEqual(heights(once));
});

test('a fall gains 0.5 a frame, up to 12', () => {
  const speeds = play(draw(['M--', ...hold('---', 20)]), hold(IDLE, 30)).map((state) => state.player.velocity.y);
  expect(speeds).toEqual(speeds.map((_, frame) => Math.min(frame / 2, 12)));
});

test('a one-way tile lets a jump through and then carries; ground stops the head', () => {
  const jump = (tile) => play(draw([`${tile}--`, '---', 'M--', 'XXX']), [JUMP, ...hold(IDLE, 60)]);
  expect(jump('%').at(-1).player).toMatchObject({ onGround: true, position: { y: -28 } });
  expect(Math.min(...heights(jump('X')))).toBe(32);
  expect(end(draw(['M%-', 'XXX']), hold(RIGHT, 20)).over).toBe('goal');
});

test('both sides are walls, also above the grid', () => {
  const level = draw(['-G-', 'XXX', '-M-', 'XXX']);
  expect(end(level, hold(LEFT, 30)).player.position.x).toBe(0);
  expect(end(level, hold(RIGHT, 30)).player.position.x).toBe(96 - 24);
  expect(end(flat, [JUMP, ...hold(LEFT, 20)]).player.position.x).toBe(0);
});

test.each([
  ['hole', ['M------', 'X------'], false],
  ['enemy', ['M---E--', 'XXXXXXX'], false],
  ['goal', ['M------', 'XXXXXXX'], true],
  ['timeout', ['M--X---', 'XXXXXXX'], true],
])('an episode can end by %s, and then stands still', (over, rows, alive) => {
  const last = end(draw(rows), hold(RIGHT, 2600));
  expect(last).toMatchObject({ over, player: { alive } });
  expect(last.frame === 2500).toBe(over === 'timeout');
  expect(Engine.step(last, JUMP)).toBe(last);
});

test('landing on an enemy is contact too', () => {
  expect(end(draw(['M---', 'X---', '-E--', '-X--']), [...hold(RIGHT, 8), ...hold(IDLE, 30)]).over).toBe('enemy');
});

test('time grows with the width, and size is limited', () => {
  expect([10, 150, 300, 549].map(timeLimit)).toEqual([2500, 2500, 5000, 9150]);
  expect(() => checkSize(4000, 64)).not.toThrow();
  expect(() => checkSize(4000, 65)).toThrow(InputError);
  expect(() => draw([`M${'-'.repeat(4000)}`])).toThrow(/64 rows by 4000 columns, not 1 by 4001/);
});

test('a step leaves the old state as it was', () => {
  const state = Engine.start(draw(['M---E--', 'XXXXXXX']));
  const before = structuredClone(state);
  expect(Engine.step(state, { ...RIGHT, jump: true })).not.toEqual(before);
  expect(state).toEqual(before);
});

test('nobody is ever inside a wall', () => {
  const action = fc.record({ moveLeft: fc.boolean(), moveRight: fc.boolean(), jump: fc.boolean() });
  const presses = fc.array(fc.tuple(action, fc.integer({ min: 1, max: 30 })), { minLength: 15 });
  const inWall = (world, { x, y }, height) =>
    [x, x + 23.9].some((px) => [y, y + height - 0.1].some((py) => isSolid(world, px >> 5, Math.floor(py / 32))));
  const property = fc.property(fc.nat(), presses, (seed, held) =>
    play(
      randomLevel(seed),
      held.flatMap(([buttons, frames]) => hold(buttons, frames)),
    ).every(
      ({ world, player, enemies }) =>
        !inWall(world, player.position, 28) &&
        enemies.every((enemy) => enemy.direction === 0 || !inWall(world, enemy.position, 24)),
    ),
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ['keeps one tile clear of a drop and a wall', ['M----E---X', 'X-XXXXXXXX'], [3, 5, 7]],
  ['drops to the ground', ['-----E---X', 'M--------X', 'X-%%%%%%%X'], [3, 5, 7]],
  ['ends under a ceiling 3 high', ['-------X--', '----------', 'M---E-----', 'X-XXXXXXXX'], [3, 4, 5]],
  ['goes on under one 4 high', ['-------X--', '----------', '----------', 'M---E-----', 'X-XXXXXXXX'], [3, 4, 8]],
  ['goes at most 8 tiles', [`M${'-'.repeat(14)}E${'-'.repeat(14)}`, 'X'.repeat(30)], [7, 15, 23]],
  ['never reaches the start', ['---M--E---', 'XXXXXXXXXX'], [5, 6, 8]],
  ['starts inside when drawn on the clear tile', ['M-E-------', 'X-XXXXXXXX'], [3, 3, 8]],
  ['stands still without room', ['M-E--', 'X-XX-'], [2, 2, 2]],
])('a patrol %s', (_, rows, columns) => {
  const [{ patrolLeft, position, patrolRight }] = draw(rows).enemies;
  expect([patrolLeft, position.x, patrolRight]).toEqual(columns.map((column) => 32 * column + 4));
  expect(position.y).toBe(32 * (rows.length - 1) - 24);
});

test('an enemy walks left first, 1 px a frame, to and fro; one over a pit is left out', () => {
  const states = play(draw(['ME--E---', 'X-XXXXX-']), hold(IDLE, 128));
  expect(states[0].enemies).toHaveLength(1);
  expect([0, 1, 32, 33, 96, 128].map((f) => states[f].enemies[0].position.x)).toEqual([132, 131, 100, 101, 164, 132]);
});
