import { describe, expect, test } from 'vitest';
import { blendRange, explainChild } from '../../src/core/optimizers/ga/explain';
import { sum } from '../../src/core/statistics';
import { birthOf, individualId, NOBODY } from '../../src/core/training/individual';
import { Past } from '../../src/core/training/past';
import { turnOf } from '../../src/core/training/run';
import { ARCHETYPES, archetypeOf } from '../../src/labs/platformer/model/agent/founders';
import { platformer } from '../../src/labs/platformer/task';
import { createAnalysis } from '../../src/workers/analysis';
import { inPlacePool, train } from '../support/training';

const GENERATIONS = 14;

/** A run, the questions that the page can ask of it, and what really happened in it. */
async function study(options, generations = GENERATIONS) {
  const { run, steps } = await train(platformer, generations, options);
  const past = new Past(platformer, inPlacePool());
  for (const step of steps) past.pass(step.run);
  const populations = steps.map((step) => step.run.state.population);
  const recordOf = (id, generation = birthOf(id).generation) => {
    const { ids, genomes, scores, parents } = populations[generation];
    const place = ids.indexOf(id);
    return {
      genome: genomes[place],
      score: scores[place],
      parents: [...parents.subarray(2 * place, 2 * place + 2)].filter((parent) => parent !== NOBODY),
    };
  };
  const { ask } = createAnalysis(platformer, run, past, {});
  return {
    run,
    steps,
    past,
    populations,
    recordOf,
    ask,
    ids: [...new Set(populations.flatMap(({ ids }) => [...ids]))],
  };
}

describe.each([
  ['a small run', { seed: 1, set: { population: 12, elites: 2, stagnationLimit: 2 } }],
  ['two agents', { seed: 2, set: { population: 2, elites: 0, tournament: 2 } }],
  ['large tournaments', { seed: 3, set: { population: 15, tournament: 15, hidden: 3 } }],
  ['a plain start', { seed: 4, set: { population: 7, elites: 1, tournament: 1, start: 'plain' } }],
  [
    'changes in mid-run',
    {
      seed: 5,
      set: { population: 8, elites: 1 },
      changes: [
        { generation: 3, key: 'population', value: 70 },
        { generation: 4, key: 'population', value: 9 },
        { generation: 6, key: 'levelSeed', value: 5 },
        { generation: 9, key: 'alpha', value: 1 },
      ],
    },
  ],
])('%s', async (_, options) => {
  const { run, populations, recordOf, ask, ids } = await study(options);
  const births = [];
  for (const id of ids) births.push(await ask('birth', id));
  const children = births.filter(({ agent }) => birthOf(agent.id).generation > 0);

  test('the winners of the tournaments are the recorded parents, and beat all other entrants', () => {
    for (const { agent, settings, mating } of children) {
      const before = birthOf(agent.id).generation - 1;
      expect(mating.contests.map(({ winner }) => winner.id)).toEqual(recordOf(agent.id).parents);
      for (const { winner, leaders, size } of mating.contests) {
        expect(size).toBe(settings.tournament);
        expect(leaders[0].id).toBe(winner.id);
        expect(winner.genome).toEqual(recordOf(winner.id, before).genome);
        for (const { id, score } of leaders) expect(score).toBe(recordOf(id, before).score);
      }
    }
  });

  test("genes are blended within the parents' range, and mutated into the real child's", () => {
    let mutated = 0;
    let expected = 0;
    for (const { agent, mating } of children) {
      const { contests, alpha, blended, child, mutation } = mating;
      expect(child).toEqual(recordOf(agent.id).genome);
      const strays = blended.filter((value, gene) => {
        const [low, high] = blendRange(contests[0].winner.genome[gene], contests[1].winner.genome[gene], alpha);
        return value < low - 1e-9 || value > high + 1e-9;
      });
      expect(strays).toHaveLength(0);
      mutated += child.filter((value, gene) => value !== blended[gene]).length;
      expected += mutation.rate * child.length;
    }
    expect(Math.abs(mutated - expected)).toBeLessThan(4 * Math.sqrt(expected));
  });

  test('the boost and a change of level are told of the generations that had them', () => {
    for (const { agent, mating, comparable } of children) {
      const { generation } = birthOf(agent.id);
      expect(mating.boosted).toBe(run.rows[generation - 1].boosted);
      expect(!comparable).toBe(options.changes !== undefined && generation === 6);
    }
  });

  test('only founders have no mating, and a life ends in the last generation that holds the agent', () => {
    for (const { agent, mating, lastSeen } of births) {
      expect(mating === null).toBe(birthOf(agent.id).generation === 0);
      expect(lastSeen).toBe(populations.findLastIndex((population) => population.ids.includes(agent.id)));
    }
  });

  test('shares of ancestry add up, and are those found by walking the whole family tree', () => {
    const walked = new Map();
    for (const { agent, shares, settings } of births) {
      const [first, second] = recordOf(agent.id).parents.map((parent) => walked.get(parent));
      const own = archetypeOf(birthOf(agent.id).place, settings.start);
      const truth = ARCHETYPES.map((kind, index) =>
        first ? (first[index] + second[index]) / 2 : Number(kind === own),
      );
      walked.set(agent.id, truth);
      expect(shares).toEqual(truth.map((share) => expect.closeTo(share, 5)));
      expect(sum(shares)).toBeCloseTo(settings.start === 'plain' ? 0 : 1, 5);
    }
  });

  test('the family tree holds the recorded parents, and nobody beyond a founder', async () => {
    for (const id of [ids[0], children[0].agent.id, ids.at(-1)]) {
      const tree = await ask('family', id);
      let row = [id];
      for (const relatives of tree) {
        expect(relatives.map((relative) => relative?.id ?? null)).toEqual(row);
        row = row.flatMap((child) =>
          child !== null && birthOf(child).generation > 0 ? recordOf(child).parents : [null, null],
        );
      }
      expect(tree.length === 4 || row.every((parent) => parent === null)).toBe(true);
    }
  });

  test('the line goes through the better parent each time, to a founder', async () => {
    const { members, length } = await ask('line', ids.at(-1));
    expect(members).toHaveLength(length);
    expect(birthOf(members[0].id).generation).toBe(0);
    expect(members.at(-1).id).toBe(ids.at(-1));
    for (const [index, { id }] of members.slice(1).entries()) {
      const { parents } = recordOf(id);
      const scores = parents.map((parent) => recordOf(parent, birthOf(id).generation - 1).score);
      expect(parents).toContain(members[index].id);
      expect(members[index].score).toBe(Math.max(...scores));
    }
  });
});

test('a long line is thinned, keeps its ends, reports progress that never falls, and can be given up', async () => {
  const { run, past, ask } = await study({ set: { population: 4, elites: 0 } }, 80);
  const id = individualId(79, 0);
  const { members, length } = await ask('line', id);
  expect(length).toBe(80);
  expect(members.length).toBeLessThanOrEqual(32);
  expect([birthOf(members[0].id).generation, members.at(-1).id]).toEqual([0, id]);

  const shares = [];
  await createAnalysis(platformer, run, past, { onProgress: (share) => shares.push(share) }).ask('line', id);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeGreaterThan(0.9);

  const stop = new AbortController();
  const stopped = createAnalysis(platformer, run, past, { signal: stop.signal, onProgress: () => stop.abort() });
  await expect(stopped.ask('line', id)).rejects.toThrow(/abort/i);
});

test("nobody is born in an elite's place, or beyond the population", async () => {
  const { run, steps } = await train(platformer, 2, { set: { population: 8, elites: 2 } });
  const { optimizer, population } = steps[0].run.state;
  for (const place of [1, 8]) {
    expect(() => explainChild(optimizer.state, population, turnOf(run, 1), place)).toThrow('No child was born');
  }
});
