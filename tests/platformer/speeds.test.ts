import { expect, test } from 'vitest';
import { defaults } from '../../src/core/settings';
import { platformer } from '../../src/labs/platformer/task';
import { environment } from '../../src/library/environment';

const usual = { ...defaults(platformer.table), hidden: 1 };
/** One silent neuron, and the biases of left, right and jump. */
const hopper = Float64Array.of(...Array(15).fill(0), -1, 1, 1);
const turnAt = (set) => ({ seed: 1, generation: 0, settings: { ...usual, ...set } });

test.each([0, 2])('with %d fresh levels, scores, replays and validation follow a change of speeds', (fresh) => {
  const [before, after, again] = [{}, { runSpeed: 7, jumpSpeed: 15 }, {}].map((speeds) => {
    const turn = turnAt({ levelsPerGeneration: fresh, validationLevels: 3, ...speeds });
    const { path } = platformer.scene({ id: 0, genome: hopper, score: 0 }, null, turn);
    const { scores } = platformer.evaluate([hopper], turn, []);
    if (!fresh) expect(platformer.trials(hopper, turn)[0].score).toBe(scores[0]);
    return {
      step: [path[2] - path[0], path[3] - path[1]],
      score: scores[0],
      validation: platformer.tryOn('validation', hopper, turn),
      scoring: platformer.scoringOf(turn.settings),
    };
  });
  expect([before.step, after.step]).toEqual([
    [4, -11.5],
    [7, -14.5],
  ]);
  for (const key of Object.keys(before)) expect(after[key]).not.toEqual(before[key]);
  expect(again).toEqual(before);
});

test('an environment plays at its speeds', () => {
  const speeds = { runSpeed: 7, jumpSpeed: 15 };
  const game = environment('platformer', speeds);
  game.reset();
  let total = 0;
  for (let isOver = false; !isOver; ) {
    const { reward, terminated, truncated } = game.step([0, 1, 1]);
    total += reward;
    isOver = terminated || truncated;
  }
  expect(total).toBeCloseTo(platformer.trials(hopper, turnAt(speeds))[0].score, 9);
});
