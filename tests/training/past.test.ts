import { describe, expect, test } from 'vitest';
import { hashRun } from '../../src/core/format/hash';
import { cutNodes, diversityOf } from '../../src/core/neural/genome';
import { forward } from '../../src/core/neural/mlp';
import { Vector } from '../../src/core/neural/vector';
import { sum } from '../../src/core/statistics';
import { ablate } from '../../src/core/training/ablation';
import { partsOf, trialsOf, without } from '../../src/core/training/champion';
import { forkRun } from '../../src/core/training/fork';
import { reignAt, withReign } from '../../src/core/training/history';
import { advanceRun } from '../../src/core/training/loop';
import { Past } from '../../src/core/training/past';
import { fieldOf } from '../../src/core/training/population';
import { turnOf } from '../../src/core/training/run';
import { shapeOf } from '../../src/labs/platformer/model/agent/attempt';
import { BEHAVIOUR } from '../../src/labs/platformer/model/agent/behaviour';
import { readEndings } from '../../src/labs/platformer/model/agent/census';
import { platformer } from '../../src/labs/platformer/task';
import { inPlacePool, TASKS, train } from '../support/training';

describe.each(TASKS)('$lab', async (task) => {
  const options = { set: { population: 8 }, changes: [{ generation: 20, key: 'population', value: 9 }] };
  const { run, steps } = await train(task, 40, options);

  test('any generation is recalled exactly, with checkpoints or none, and few are kept', async () => {
    const kept = new Past(task, inPlacePool());
    for (const step of steps) kept.pass(step.run);
    expect(kept.size).toBe(20);
    for (const past of [kept, new Past(task, inPlacePool())]) {
      for (const generation of [21, 3, 39, 0, 22]) {
        expect(hashRun(task, await past.recall(run, generation))).toBe(hashRun(task, steps[generation].run));
      }
    }
  });

  test("the kept champions are their generations' own", () => {
    for (const [generation, step] of steps.entries()) {
      expect(reignAt(run.reigns, generation).champion).toEqual(step.run.champion);
    }
  });

  test('a fork is the run that its recipe gives', async () => {
    let fork = forkRun(task, run, steps[4].run, { key: 'population', value: 11 });
    expect(fork.recipe.changes).toEqual([{ generation: 5, key: 'population', value: 11 }]);
    expect(fork.origin.rows).toHaveLength(40);
    while (fork.generations < 8) fork = (await advanceRun(task, inPlacePool(), fork)).run;
    const direct = await train(task, 8, { ...options, changes: fork.recipe.changes });
    expect({ ...fork, origin: null }).toEqual(direct.run);
  });

  test('ablation ranks every part by the score that its replay loses', async () => {
    const turn = turnOf(run, 39);
    const { score, parts } = await ablate(task, run.champion, turn);
    expect(score).toBe(run.champion.score);
    expect(parts).toHaveLength(partsOf(task, run.champion, turn).length);
    expect(parts.map((part) => part.loss)).toEqual(parts.map((part) => score - part.score).sort((a, b) => b - a));
    expect(parts[0].loss).toBeGreaterThan(0);
    const [trial] = trialsOf(task, without(task, run.champion, [parts[0].key], turn), turn);
    expect(trial.score).toBe(parts[0].score);
  });
});

test('however often the champion changes, a bounded spread of them is kept', () => {
  let reigns = [];
  for (let from = 0; from < 5000; from++) reigns = withReign(reigns, { from, to: from, champion: { id: from } });
  expect(reigns).toHaveLength(64);
  expect([reigns[0].from, reigns.at(-1).from]).toEqual([0, 4999]);
  expect(Math.max(...reigns.slice(1).map((reign, index) => reign.from - reigns[index].from))).toBeLessThan(200);
});

test('a sensor that is cut reads as 0', async () => {
  const { champion, recipe } = (await train(platformer, 1)).run;
  const think = (genome, inputs) => forward(Vector.decode(genome, shapeOf(recipe.settings)), inputs);
  const inputs = Array.from({ length: 11 }, (_, index) => 1 - index / 7);
  const blueprint = platformer.blueprint(recipe.settings);
  expect(think(cutNodes(champion.genome, blueprint, [blueprint.inputs[4]]), inputs)).toEqual(
    think(champion.genome, inputs.with(4, 0)),
  );
});

test('a row counts every agent where it ended, and diversity is the distance between genomes', async () => {
  const { run } = await train(platformer, 30);
  const graves = readEndings(run.rows.at(-1).graves);
  expect(sum(graves.map(({ count }) => count))).toBe(100);
  expect(sum(graves.filter(({ ending }) => ending === 'goal').map(({ count }) => count))).toBe(
    run.rows.at(-1).finished,
  );
  expect(new Set(graves.map(({ column }) => column))).toEqual(
    new Set(fieldOf(run.state.population.behaviours, 100, BEHAVIOUR.column)),
  );
  expect(diversityOf([Float64Array.of(1, 5), Float64Array.of(4, 2)])).toBe(3);
});
