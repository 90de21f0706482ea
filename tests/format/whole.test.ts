/** Whatever a lab can write, it opens again as it was. */
import { expect, test } from 'vitest';
import { restoreRun, saveRun } from '../../src/core/format/task-run';
import { defaults } from '../../src/core/settings';
import { forkRun } from '../../src/core/training/fork';
import { MAX_ROWS } from '../../src/core/training/history';
import { newRun } from '../../src/core/training/run';
import { digest, fromJson, toJson } from '../../src/core/typed-json';
import { aria } from '../../src/labs/aria/stepper';
import { creature } from '../../src/labs/creature/task';
import { platformer } from '../../src/labs/platformer/task';
import { scriptedAction } from '../../src/labs/rpg/model/game';
import { withAction } from '../../src/labs/rpg/model/run';
import { arenaStepper } from '../../src/labs/rpg/stepper';
import { recipeOf, train } from '../support/training';

function expectToOpen(saved, restore) {
  const { format, lab, rules, ...run } = saved;
  expect(digest(restore(fromJson(toJson(saved))))).toBe(digest(run));
}

const expectRunToOpen = (task, run) => expectToOpen(saveRun(task, run), (saved) => restoreRun(task, saved));
const inTurn = (pairs) => pairs.map(([key, value], index) => ({ generation: 2 * index + 1, key, value }));

test.for([
  [
    platformer,
    { population: 8, hidden: 2, elites: 1, validationLevels: 3, screenedLevels: 4, restartAfter: 0.01 },
    inTurn([
      ['optimizer', 'cma'],
      ['population', 2],
      ['levelsPerGeneration', 3],
      ['optimizer', 'archive'],
      ['population', 12],
      ['levelsPerGeneration', 0],
      ['optimizer', 'random'],
      ['optimizer', 'ga'],
    ]),
  ],
  [
    creature,
    { population: 6, addNeuron: 1, addWire: 1, mutationStrength: 10, stagnationLimit: 1, reshape: true },
    inTurn([
      ['body', 'swimmer'],
      ['task', 'swim'],
      ['population', 2],
      ['optimizer', 'map-elites'],
      ['reshape', false],
      ['optimizer', 'neat'],
    ]),
  ],
])('every generation of a run with changes, and a fork from each (%#)', async ([task, set, changes]) => {
  expectRunToOpen(task, newRun(recipeOf(task, { set, changes })));
  const { run, steps } = await train(task, 2 * changes.length + 2, { set, changes });
  for (const step of steps) {
    expectRunToOpen(task, step.run);
    expectRunToOpen(task, forkRun(task, run, step.run, { key: 'mutationStrength', value: 1 }));
  }
});

test('a run whose rows are thinned, and a fork from a row that is gone', async () => {
  const set = { population: 2, hidden: 1, elites: 1, tournament: 2, patience: 1 };
  const { run, steps } = await train(platformer, MAX_ROWS + 3, { set });
  expectRunToOpen(platformer, steps[MAX_ROWS - 1].run);
  expectRunToOpen(platformer, run);
  expectRunToOpen(platformer, forkRun(platformer, run, steps[101].run, { key: 'alpha', value: 0 }));
});

test.for(['aria', 'random', 'q'])('the lessons of the learner %s', (learner) => {
  let run = aria.start({ seed: 3, settings: { ...defaults(aria.table), learner }, changes: [] });
  for (let level = 0; level < 3; level++, run = aria.step(run).run) expectToOpen(aria.save(run), aria.restore);
});

test.for(['attack', 'adaptive'])('a game of the player %s after each move', (player) => {
  let run = arenaStepper.start({ seed: 3, settings: { ...defaults(arenaStepper.table), player }, changes: [] });
  for (let move = 0; move < 100; move++) {
    expectToOpen(arenaStepper.save(run), arenaStepper.restore);
    if (move === 50) run = arenaStepper.change(run, { ...run.recipe.settings, fitness: 'duel' });
    run = withAction(run, scriptedAction(player, run.game));
  }
});
