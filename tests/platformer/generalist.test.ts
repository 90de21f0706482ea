import { describe, expect, test } from 'vitest';
import { runEpisode } from '../../src/core/episode';
import { hashRun } from '../../src/core/format/hash';
import { formatSaved, parseSaved } from '../../src/core/format/saved';
import { restoreRun, saveRun } from '../../src/core/format/task-run';
import { archiveSearch } from '../../src/core/optimizers/archive-search';
import { buildLevel } from '../../src/core/platform/level';
import { encodeLevel } from '../../src/core/platform/level-code';
import { formatLevel, parseLevel } from '../../src/core/platform/level-text';
import { defaults, withSettings } from '../../src/core/settings';
import { mean } from '../../src/core/statistics';
import { trialsOf } from '../../src/core/training/champion';
import { advanceRun } from '../../src/core/training/loop';
import { turnOf } from '../../src/core/training/run';
import { attempt } from '../../src/labs/platformer/model/agent/attempt';
import { generateLevel } from '../../src/labs/platformer/model/levels/generator';
import { levelOf, levelsIn, setOf, take } from '../../src/labs/platformer/model/levels/levels';
import { testLevels } from '../../src/labs/platformer/model/levels/test-levels';
import { platformer } from '../../src/labs/platformer/task';
import { tryUnseen } from '../../src/labs/platformer/unseen';
import { inPlacePool, recipeOf, train } from '../support/training';

const { presets } = platformer.table;
const SMALL = { population: 40, validationLevels: 60, screenedLevels: 8 };

test('training, validation and test levels share nothing, by content', () => {
  const training = [0, 1, 2, 3].flatMap((generation) =>
    take(levelsIn('training', 'classic', { seed: 0, generation }), 100),
  );
  const sets = [training, take(levelsIn('validation', 'classic'), 400), take(levelsIn('test', 'classic'), 400)];
  expect(new Set(sets.flat().map(({ layout }) => formatLevel(layout))).size).toBe(1200);
  // The set goes with the content: through a file, where the seed is lost, it stays the same.
  for (const levels of sets) {
    const names = levels.slice(0, 40).map(({ layout }) => setOf(parseLevel(formatLevel(layout)).layout));
    expect(new Set(names)).toEqual(new Set([setOf(levels[0].layout)]));
  }
});

test('a test level that a run has played, by seed or as its own level, is not unseen for that run', () => {
  const [first, second, third] = take(levelsIn('test', 'classic'), 3);
  const changes = [{ generation: 4, key: 'level', value: encodeLevel(second.layout) }];
  expect(
    testLevels(recipeOf(platformer, { set: { levelSeed: first.seed }, changes }), 'classic').next().value.seed,
  ).toBe(third.seed);
});

describe.each([
  ['cma on one level', { optimizer: 'cma' }],
  ['random', { optimizer: 'random' }],
  ['explorer', { ...presets.explorer, restartAfter: 0.01 }],
  ['generalist', presets.generalist],
  ['pathfinder', presets.pathfinder],
  ['ga on fresh levels', { levelsPerGeneration: 3 }],
])('%s', (_name, chosen) => {
  const set = { ...chosen, ...SMALL };

  test('gives one hash at any worker count, and through a file', async () => {
    const whole = hashRun(platformer, (await train(platformer, 7, { set })).run);
    let { run } = await train(platformer, 4, { set, pool: inPlacePool(3) });
    run = restoreRun(platformer, parseSaved(formatSaved(saveRun(platformer, run))));
    while (run.generations < 7) run = (await advanceRun(platformer, inPlacePool(2), run)).run;
    expect(hashRun(platformer, run)).toBe(whole);
  });

  test('keeps a champion that scores what the run says, and replays as it was scored', async () => {
    const { run } = await train(platformer, 8, { set });
    const turn = turnOf(run, 7);
    const { best } = run.state;
    expect(mean(trialsOf(platformer, best, turn).map(({ score }) => score))).toBe(best.score);
    if (!set.levelsPerGeneration) expect(best.score).toBe(Math.max(...run.rows.map((row) => row.best)));
    const scene = platformer.scene(run.champion, run.state, turn);
    expect(runEpisode(attempt(scene.level, scene.champion.genome, scene.settings)).score).toBe(scene.champion.score);
  });
});

test.each(['random', 'archive'])('under %s the best never falls', async (optimizer) => {
  const { rows } = (await train(platformer, 20, { set: { ...SMALL, optimizer, restartAfter: 0.02 } })).run;
  expect(rows.map((row) => row.best)).toEqual(rows.map((row) => row.best).toSorted((a, b) => a - b));
});

test('any optimiser can take over from any other in mid-run', async () => {
  const order = ['cma', 'archive', 'random', 'cma', 'ga', 'archive', 'ga', 'random', 'archive', 'cma'];
  const changes = order.map((value, index) => ({ generation: index + 1, key: 'optimizer', value }));
  const { run, steps } = await train(platformer, 11, { set: SMALL, changes });
  expect(steps.map((step) => step.run.state.optimizer.name)).toEqual(['ga', ...order]);
  expect(run.state.best.score).toBe(Math.max(...run.rows.map((row) => row.best)));
});

test('each generation plays new levels, and screening passes on only training levels that the champion failed', async () => {
  const { run, steps } = await train(platformer, 4, { set: { ...presets.generalist, ...SMALL } });
  expect(new Set(steps.map((_, generation) => levelOf(turnOf(run, generation)).world.tiles.join(''))).size).toBe(4);
  expect(run.state.hardCases.length).toBeGreaterThan(0);
  for (const layout of run.state.hardCases.map(generateLevel)) {
    expect(setOf(layout)).toBe('training');
    expect(runEpisode(attempt(buildLevel(layout), steps[2].run.champion.genome, run.recipe.settings)).ending).not.toBe(
      'goal',
    );
  }
});

test('the unseen levels are the same in one batch or several, and are played as the engine plays them', async () => {
  const { champion, recipe } = (await train(platformer, 3)).run;
  const trials = (count) => [...tryUnseen(champion.genome, recipe.settings, recipe, count)].flat();
  const many = trials(510);
  expect(many.slice(0, 20)).toEqual(trials(20));
  expect(new Set(many.map(({ seed }) => seed)).size).toBe(510);
  const { seed, level, finished, ...result } = many.at(-1);
  expect(runEpisode(attempt(buildLevel(generateLevel(seed)), champion.genome, recipe.settings))).toEqual(result);
  expect([level, finished]).toEqual([`seed ${seed}`, result.ending === 'goal']);
});

test('the explorer climbs walls that it can only see with vision', async () => {
  const rows = [
    '------------------------------',
    '------------------------------',
    '--------------X-------X-------',
    '-------X------X-------X-------',
    'M------X------X---E---X-----F-',
    'XXXXXXXXXX--XXXXXXXXXXXX--XXXX',
  ];
  const level = encodeLevel(parseLevel(rows.join('\n')).layout);
  expect((await train(platformer, 12, { set: { ...presets.explorer, level } })).run.state.firstFinish).not.toBeNull();
});

test('archive search keeps the newest genome of each spot, furthest first, and restarts when stuck', () => {
  const turn = { settings: { restartAfter: 1 } };
  const tried = (columns, frames) => ({
    genomes: columns.map((_, place) => Float64Array.of(place)),
    behaviours: Float64Array.from(columns.flatMap((column) => [column, 9])),
    survivors: 1,
    effort: { solved: false, steps: frames },
  });
  const { state } = archiveSearch.tell(archiveSearch.init(), tried([50, 3, 7, 3], 5e6), turn);
  expect(state.archive.map(({ genome }) => genome[0])).toEqual([2, 3]);
  expect(archiveSearch.tell(state, tried([50, 7], 9e5), turn).state.archive).toHaveLength(2);
  expect(archiveSearch.tell(state, tried([50, 8], 2e6), turn).state.archive).toHaveLength(3);
  expect(archiveSearch.tell(state, tried([50, 7], 1e6), turn)).toMatchObject({ state: { archive: [] }, boosted: true });
});

test.each([
  [{ level: '5.2.0.0.3~~5a5g', levelsPerGeneration: '8' }, /levelsPerGeneration must be 0/],
  [{ level: '5.2.3.0.1~~5a5g' }, /goal must lie to the right of the start/],
  [{ level: '5.2.0.0.3~~5a4g' }, /holds 9 tiles/],
  [{ level: '5.2.0.1.3~~5a5g' }, /start lies inside the ground/],
  [{ level: '5.2.0.0.3~7.0~5a5g' }, /enemy lies outside/],
  [{ level: '5000.2.0.0.3~~9999999999a' }, /at most 64 rows by 4000/],
])('%o is refused', (set, cause) => {
  expect(() => withSettings(platformer.table, defaults(platformer.table), Object.entries(set))).toThrow(cause);
});
