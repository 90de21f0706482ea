import { describe, expect, it } from 'vitest';
import { Engine } from '../../src/core/platform/engine';
import { buildLevel } from '../../src/core/platform/level';
import { encodeLevel } from '../../src/core/platform/level-code';
import { solve } from '../../src/core/platform/solver';
import { defaults } from '../../src/core/settings';
import { comparable } from '../../src/core/training/metric';
import { layoutOf, levelOf, levelsIn, setOf, take } from '../../src/labs/platformer/model/levels/levels';
import { ruggedLevel, ruggedLevelWithRoute } from '../../src/labs/platformer/model/levels/rugged/rugged';
import { platformerRules } from '../../src/labs/platformer/model/rules';

const CLASSIC = defaults(platformerRules.table);
const RUGGED = { ...CLASSIC, levelStyle: 'rugged' as const };
const seeds = (count: number): number[] => Array.from({ length: count }, (_, seed) => seed);

describe('rugged levels', () => {
  it('come with a route that reaches the goal on the engine', () => {
    const endings = seeds(50).map((seed) => {
      const { layout, route } = ruggedLevelWithRoute(seed);
      const { xs, ys } = route;
      let state = Engine.start(buildLevel(layout));
      for (let frame = 0; frame < route.frames && !state.over; frame++) {
        const moveRight = xs[frame + 1] > xs[frame];
        state = Engine.step(state, { moveLeft: false, moveRight, jump: ys[frame + 1] < ys[frame] });
      }
      return state.over;
    });
    expect(new Set(endings)).toEqual(new Set(['goal']));
  });

  it('are finished by the solver', () => {
    expect(seeds(4).map((seed) => solve(buildLevel(ruggedLevel(seed))).solvable)).toEqual([true, true, true, true]);
  });

  it('follow from the seed alone', () => {
    const codes = (): string[] => seeds(20).map((seed) => encodeLevel(ruggedLevel(seed)));
    expect(codes()).toEqual(codes());
    expect(new Set(codes()).size).toBe(20);
  });

  it('are the fixed level, the fresh ones and the test levels of their style', () => {
    expect(layoutOf(RUGGED)).toEqual(ruggedLevel(42));
    const tilesOf = (settings: typeof CLASSIC) => levelOf({ seed: 1, generation: 0, settings }).world.tiles;
    expect(tilesOf(CLASSIC)).not.toEqual(tilesOf(RUGGED));
    for (const { seed, layout } of take(levelsIn('test', 'rugged'), 5)) {
      expect(layout).toEqual(ruggedLevel(seed));
      expect(setOf(layout)).toBe('test');
    }
  });

  it('give scores that do not compare with those on classic levels', () => {
    const fresh = { levelsPerGeneration: 4 };
    expect(comparable(platformerRules.metric, CLASSIC, RUGGED)).toBe(false);
    expect(comparable(platformerRules.metric, { ...CLASSIC, ...fresh }, { ...RUGGED, ...fresh })).toBe(false);
  });
});
