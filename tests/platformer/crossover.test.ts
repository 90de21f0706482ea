import { expect, test } from 'vitest';
import { explainChild } from '../../src/core/optimizers/ga/explain';
import { turnOf } from '../../src/core/training/run';
import { platformer } from '../../src/labs/platformer/task';
import { train } from '../support/training';

test.each([0, 0.3, 1])('with crossover %d, that share of children has two parents', async (crossover) => {
  const set = { population: 400, elites: 0, tournament: 1, mutationRate: 0, crossover };
  const { run, steps } = await train(platformer, 2, { set });
  const before = steps[0].run.state;
  const founders = new Set(before.population.genomes.map(String));
  const blends = run.state.population.genomes.map((genome) => !founders.has(String(genome)));
  expect(blends.filter(Boolean).length / 400).toBeCloseTo(crossover, crossover === 0 ? 9 : 1);

  const { crossed, tournaments, child } = explainChild(before.optimizer.state, before.population, turnOf(run, 1), 7);
  expect(child).toEqual(run.state.population.genomes[7]);
  expect(crossed).toBe(blends[7]);
  expect(tournaments.map(({ entrants }) => entrants)).toEqual(tournaments.map(({ winner }) => [winner]));
});
