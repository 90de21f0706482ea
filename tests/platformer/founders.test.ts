import { expect, test } from 'vitest';
import { buildLevel } from '../../src/core/platform/level';
import { stream } from '../../src/core/rng';
import { actionsOf, attempt } from '../../src/labs/platformer/model/agent/attempt';
import { ARCHETYPES, archetypeOf, drawFounder } from '../../src/labs/platformer/model/agent/founders';
import { generateLevel } from '../../src/labs/platformer/model/levels/generator';

function founders(archetype) {
  return Array.from({ length: 300 }, (_, index) => {
    const genome = new Float64Array(243);
    drawFounder(
      stream(7, index),
      [0, 1, 3][ARCHETYPES.indexOf(archetype)] ?? 0,
      { hidden: 16, sensors: 'classic', start: archetype ? 'archetypes' : 'plain' },
      genome,
    );
    return genome;
  });
}

test('half are rushers, a quarter jumpers and a quarter erratic', () => {
  const kinds = Array.from({ length: 100 }, (_, index) => archetypeOf(index, 'archetypes'));
  expect(['rusher', 'jumper', 'erratic'].map((kind) => kinds.filter((k) => k === kind).length)).toEqual([50, 25, 25]);
  expect(archetypeOf(0, 'plain')).toBeNull();
});

test.each([
  ['rusher', 1.5],
  ['jumper', 1.5],
  ['erratic', 3],
  [null, 0.5],
])('the weights of %s have spread %d', (archetype, spread) => {
  const genes = founders(archetype).flatMap((genome) => [...genome.subarray(0, 240)]);
  expect(Math.sqrt(genes.reduce((total, gene) => total + gene * gene, 0) / genes.length) / spread).toBeCloseTo(1, 1);
});

test.each([
  ['rusher', false],
  ['jumper', true],
])('about 95 in 100 of %s behave as named for a whole episode', (archetype, jump) => {
  const level = buildLevel(generateLevel(42));
  const faithful = founders(archetype).filter((genome) => {
    const task = attempt(level, genome, {
      hidden: 16,
      sensors: 'classic',
      speedBonus: 'always',
      decideEvery: 1,
      patience: 0,
    });
    for (let moment = task.begin(); !moment.game.over; moment = task.advance(moment)) {
      const actions = actionsOf(moment.activity.outputs);
      if (actions.moveLeft || !actions.moveRight || (moment.game.player.onGround && actions.jump !== jump))
        return false;
    }
    return true;
  });
  expect(faithful.length / 300).toBeGreaterThan(0.89);
  expect(faithful.length / 300).toBeLessThan(1);
});
