import { expect, test } from 'vitest';
import { runEpisode } from '../../src/core/episode';
import { hashRun } from '../../src/core/format/hash';
import { formatLogLine } from '../../src/core/training/change-words';
import { birthOf, NOBODY } from '../../src/core/training/individual';
import { turnOf } from '../../src/core/training/run';
import { summariseRun } from '../../src/core/training/summary';
import { attempt } from '../../src/labs/platformer/model/agent/attempt';
import { platformerRules } from '../../src/labs/platformer/model/rules';
import { platformer } from '../../src/labs/platformer/task';
import { inPlacePool, train } from '../support/training';

const populations = (steps) => steps.map((step) => step.run.state.population);
const sceneOf = (run) => platformer.scene(run.champion, run.state, turnOf(run, run.generations - 1));

test('elites pass on unchanged, also under a boost', async () => {
  const set = { population: 21, elites: 3, stagnationLimit: 1, boostRate: 1, boostStrength: 10 };
  const { steps } = await train(platformer, 15, { set });
  expect(steps.slice(0, -1).some((step) => step.row.boosted)).toBe(true);
  populations(steps).reduce((last, next) => {
    const top = [...last.scores.keys()].sort((a, b) => last.scores[b] - last.scores[a]).slice(0, 3);
    const agent = ({ ids, genomes, scores }, place) => [ids[place], genomes[place], scores[place]];
    expect([0, 1, 2].map((place) => agent(next, place))).toEqual(top.map((place) => agent(last, place)));
    return next;
  });
});

test('each champion replays on the readable engine to the reported score, also when the task changes', async () => {
  const changes = [
    { generation: 8, key: 'levelSeed', value: 7 },
    { generation: 12, key: 'speedBonus', value: 'goal' },
  ];
  for (const { run, row } of (await train(platformer, 15, { changes })).steps) {
    const { level, champion, settings, ending, frames } = sceneOf(run);
    expect(runEpisode(attempt(level, champion.genome, settings))).toEqual({ score: row.best, ending, frames });
    expect(run.state.best.score).toBe(row.best);
  }
});

test('without elites the summary still gives the best ever seen', async () => {
  const set = { population: 8, elites: 0, tournament: 1, mutationRate: 1, mutationStrength: 10 };
  const { run } = await train(platformer, 40, { set });
  const best = Math.max(...run.rows.map((row) => row.best));
  expect(run.rows.at(-1).best).toBeLessThan(best);
  expect(summariseRun(platformer, run).best).toBe(best);
  expect(runEpisode(attempt(sceneOf(run).level, run.state.best.genome, run.recipe.settings)).score).toBe(best);
});

test('each child records the two parents whose genes it blends', async () => {
  const { steps } = await train(platformer, 4, { set: { alpha: 0, mutationRate: 0 }, pool: inPlacePool(3) });
  expect(new Set(populations(steps)[0].parents)).toEqual(new Set([NOBODY]));
  populations(steps).reduce((last, next, generation) => {
    expect(new Set(next.ids).size).toBe(100);
    for (let place = 5; place < 100; place++) {
      expect(birthOf(next.ids[place])).toEqual({ generation, place });
      const [a, b] = [0, 1].map((side) => last.genomes[last.ids.indexOf(next.parents[2 * place + side])]);
      expect(next.genomes[place].every((gene, i) => (gene - a[i]) * (gene - b[i]) < 1e-9)).toBe(true);
    }
    return next;
  });
});

test.each([
  { population: 2, elites: 0, tournament: 1 },
  { population: 2, elites: 2, tournament: 2 },
  { population: 3, elites: 1, tournament: 3 },
  { population: 37 },
  { population: platformer.table.rows.population.max, hidden: 2 },
])('a population of $population is bred, scored and shown', async (set) => {
  const { run } = await train(platformer, 2, { set, pool: inPlacePool(8) });
  const { ids, genomes, scores } = run.state.population;
  expect([new Set(ids).size, genomes.length, scores.length]).toEqual(Array(3).fill(set.population));
  expect(scores.every((score) => score > 0)).toBe(true);
  expect(sceneOf(run).ghosts.length).toBeLessThanOrEqual(Math.min(set.population - 1, 200));
});

test('a change applies from its generation, and is logged there', async () => {
  const changes = [
    { generation: 2, key: 'population', value: 7 },
    { generation: 3, key: 'population', value: 60 },
    { generation: 3, key: 'elites', value: 30 },
  ];
  const { run, steps } = await train(platformer, 5, { changes });
  expect(populations(steps).map(({ ids }) => new Set(ids).size)).toEqual([100, 100, 7, 60, 60]);
  expect(hashRun(platformer, steps[1].run)).toBe(hashRun(platformer, (await train(platformer, 2)).run));
  expect(run.log).toContainEqual({ generation: 2, text: 'Population set to 7' });
});

test('stagnation is logged once, in the generation that reaches the limit', async () => {
  const { run } = await train(platformer, 12, { set: { population: 5, elites: 5 } });
  expect(
    run.log
      .map((line) => formatLogLine(platformerRules, run.recipe, line))
      .filter((line) => line.includes('Stagnation')),
  ).toEqual(['[GEN 8] Stagnation detected — mutation boosted (rate=0.15, strength=0.55)']);
});

test('the wildest breeding keeps every gene finite', async () => {
  const set = { population: 12, elites: 0, tournament: 1, alpha: 2, mutationRate: 1, mutationStrength: 10, hidden: 1 };
  const { genomes, scores } = (await train(platformer, 1500, { set })).run.state.population;
  expect([...genomes, scores].every((numbers) => numbers.every(Number.isFinite))).toBe(true);
});
