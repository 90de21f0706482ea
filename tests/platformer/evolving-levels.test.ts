import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hashRun } from '../../src/core/format/hash';
import { formatSaved, parseSaved } from '../../src/core/format/saved';
import { restoreRun, saveRun } from '../../src/core/format/task-run';
import { GROUND } from '../../src/core/platform/constants';
import type { Layout } from '../../src/core/platform/level';
import { encodeLevel } from '../../src/core/platform/level-code';
import { solve } from '../../src/core/platform/solver';
import { type BredCase, POOL_SIZE } from '../../src/core/training/case-pool';
import { advanceRun } from '../../src/core/training/loop';
import { turnOf } from '../../src/core/training/run';
import { costOf } from '../../src/core/training/validation';
import { Kernel } from '../../src/labs/platformer/kernel/kernel';
import { breedCases, withPoolLevels } from '../../src/labs/platformer/level-pool';
import { type Challenge, evolveChallenge } from '../../src/labs/platformer/model/levels/evolving/challenge';
import { bredLayout } from '../../src/labs/platformer/model/levels/evolving/edits';
import type { Play } from '../../src/labs/platformer/model/levels/evolving/judge';
import { levelFrom, levelOf } from '../../src/labs/platformer/model/levels/levels';
import { platformer } from '../../src/labs/platformer/task';
import { flatLayout } from '../../src/ui/level-editor/drawing';
import { inPlacePool, train } from '../support/training';

const PLAIN = { population: 12, levelsPerGeneration: 2, validationLevels: 2, levelStyle: 'rugged', patience: 60 };
const set = { ...PLAIN, evolveLevels: true };

const generalist = restoreRun(platformer, parseSaved(readFileSync('public/runs/generalist.json', 'utf8')));
const { genome } = generalist.state.best;
const { settings } = generalist.recipe;
const kernel = new Kernel();
const play: Play = (level) => kernel.trace(genome, level, settings);
const beats = (layout: Layout): boolean => {
  const level = levelFrom(layout, settings);
  return play(level).ending !== 'goal' && solve(level).solvable === true;
};

describe('evolveLevels', () => {
  test('gives one hash at any worker count, and through a file', async () => {
    const whole = (await train(platformer, 6, { set })).run;
    let { run } = await train(platformer, 4, { set, pool: inPlacePool(3) });
    run = restoreRun(platformer, parseSaved(formatSaved(saveRun(platformer, run))));
    while (run.generations < 6) run = (await advanceRun(platformer, inPlacePool(2), run)).run;
    expect(hashRun(platformer, run)).toBe(hashRun(platformer, whole));
    const fewer = { ...run, state: { ...run.state, casePool: run.state.casePool.slice(1) } };
    expect(hashRun(platformer, fewer)).not.toBe(hashRun(platformer, run));
  });

  test('changes what is played, is charged for, and leaves nothing behind when it is off', async () => {
    const changes = [{ generation: 3, key: 'evolveLevels', value: false }];
    const { run, steps } = await train(platformer, 4, { set, changes });
    const plain = await train(platformer, 3, { set: PLAIN });
    // The first pool is bred in generation 1, and played from generation 2.
    expect(steps[1].row.mean).toBe(plain.steps[1].row.mean);
    expect(steps[1].frames).toBeGreaterThan(plain.steps[1].frames);
    expect(steps[2].row.mean).not.toBe(plain.steps[2].row.mean);
    const costs = [run, plain.run].map((each) => costOf(platformer.metric, turnOf(each, 2).settings, 2));
    expect(costs[0] - costs[1]).toBe(18);
    expect(run.state).not.toHaveProperty('casePool');
    expect(run.rows[3]).not.toHaveProperty('poolEdits');
  });

  test('plays pieces of its levels where the run plays pieces', async () => {
    const pieces = { ...set, pieceReach: 4, screenedLevels: 2 };
    const { run } = await train(platformer, 4, { set: pieces });
    const turn = turnOf(run, 4);
    const whole = levelOf(turn);
    const [first, bred] = withPoolLevels([whole, whole], turn, run.state.casePool);
    expect(first).toBe(whole);
    expect(bred.world.width).toBeLessThan(60);
    expect(hashRun(platformer, restoreRun(platformer, parseSaved(formatSaved(saveRun(platformer, run)))))).toBe(
      hashRun(platformer, run),
    );
  });

  test('breeds levels that beat a strong champion and can be finished', async () => {
    let pool: readonly BredCase[] = [];
    for (let generation = 1; generation <= 36; generation++) {
      pool = (await breedCases(genome, { seed: 1, generation, settings }, pool)).cases;
    }
    expect(pool).toHaveLength(POOL_SIZE);
    const failed = pool.filter(({ reach, edits }) => reach < 1 && edits.length > 0);
    expect(failed.length).toBeGreaterThan(8);
    expect(failed.slice(0, 6).every((each) => beats(bredLayout(each, 'classic')))).toBe(true);
  });
});

describe('a challenge', () => {
  const evolve = (layout: Layout): Challenge => {
    const search = evolveChallenge(layout, play, settings, 1);
    for (;;) {
      const { done, value } = search.next();
      if (done) return value as Challenge;
    }
  };

  test('grows from the given level, which stays as it was', () => {
    const flat = flatLayout(60, 16);
    const found = evolve(flat);
    expect(found).toMatchObject({ seed: null, layout: { width: 60 } });
    expect(found.edits).toBeGreaterThan(0);
    expect(beats(found.layout)).toBe(true);
    expect(encodeLevel(flat)).toBe(encodeLevel(flatLayout(60, 16)));
    expect(evolve(found.layout)).toMatchObject({ edits: 0, tries: 1 });
  });

  test('grows from a generated level if the given one is impossible or too short', () => {
    const walled = flatLayout(20, 16);
    for (let row = 0; row < 16; row++) walled.tiles[20 * row + 8] = GROUND;
    for (const layout of [walled, flatLayout(8, 6)]) {
      const found = evolve(layout);
      expect(found.seed).not.toBeNull();
      expect(beats(found.layout)).toBe(true);
    }
  });
});
