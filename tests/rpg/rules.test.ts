import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stream } from '../../src/core/rng';
import { mean } from '../../src/core/statistics';
import { breed, countersOf } from '../../src/labs/rpg/model/breeding';
import { duelScore, withHabit } from '../../src/labs/rpg/model/duel';
import { beginFight, exchangeOf, type Fight, fullHp, isOver, MOVES, takeTurn } from '../../src/labs/rpg/model/fight';
import { STATS, statsOf, totalOf } from '../../src/labs/rpg/model/stats';
import { looksOf } from '../../src/labs/rpg/stage/looks';

const flat = (value: number, rest = {}) => ({ ...statsOf(() => value), ...rest });
const SUM = { counter: true, fitness: 'sum', player: 'balanced' } as const;
const breeding = (generation: number, rest = {}) => ({
  seed: 1,
  generation,
  settings: SUM,
  player: flat(10),
  habits: {},
  ...rest,
});

describe('breeding', () => {
  test('founders have stats from 1 to 5', () => {
    const values = breed(null, breeding(1)).monsters.flatMap(({ stats }) => Object.values(stats));
    expect(values).toHaveLength(100);
    expect([...new Set(values)].sort()).toEqual([1, 2, 3, 4, 5]);
  });

  test('a child mixes the two fittest, and one stat gains from 1 to the generation, evenly', () => {
    const births = Array.from({ length: 100 }, (_, seed) => {
      const before = breed(null, breeding(1, { seed }));
      return breed(before, breeding(7, { seed })).monsters.map(({ stats, birth }) => {
        if (!birth) throw new Error('A child has a birth.');
        const gain = (stat: string) => (stat === birth.mutated ? birth.gain : 0);
        expect(stats).toEqual(statsOf((stat) => before.monsters[birth.from[stat]].stats[stat] + gain(stat)));
        return birth;
      });
    }).flat();
    expect([...new Set(births.map(({ gain }) => gain))].sort()).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(Math.abs(mean(births.map(({ gain }) => gain)) - 4)).toBeLessThan(0.15);
    for (const stat of STATS) {
      expect(mean(births.map(({ mutated }) => Number(mutated === stat)))).toBeCloseTo(0.2, 1);
      expect(mean(births.map(({ from }) => from[stat]))).toBeCloseTo(0.5, 1);
    }
  });

  test.each([
    ['atk', 'def'],
    ['def', 'atk'],
    ['magic', 'mDef'],
    ['mDef', 'magic'],
  ] as const)('%s above 5 + generation makes %s count twice, unless the rule is off', (yours, theirs) => {
    expect(countersOf(flat(10, { [yours]: 14, health: 99 }), 9)).toEqual([]);
    const player = flat(10, { [yours]: 15 });
    const { monsters } = breed(null, breeding(9, { player }));
    const fitnesses = monsters.map(({ fitness }) => fitness);
    expect(fitnesses).toEqual(monsters.map(({ stats }) => totalOf(stats) + stats[theirs]));
    expect(fitnesses).toEqual(fitnesses.toSorted((a, b) => b - a));
    const off = breed(null, breeding(9, { player, settings: { ...SUM, counter: false } }));
    for (const { stats, fitness } of off.monsters) expect(fitness).toBe(totalOf(stats));
  });

  test("a duel favours the monster that resists the player's habit", () => {
    const habitOf = (move: 'strike' | 'spell') => {
      let habits = {};
      for (const intent of ['claw', 'hex', 'crush', 'blast', 'spikes', 'mirror'] as const)
        for (const next of ['claw', 'blast'] as const)
          habits = withHabit(habits, { intent, next, focus: 0 } as Fight, move);
      return habits;
    };
    const score = (stat: string, move: 'strike' | 'spell') =>
      duelScore({ player: flat(30), monster: flat(15, { [stat]: 50 }), generation: 10 }, habitOf(move), 1);
    expect(score('def', 'strike')).toBeGreaterThan(score('mDef', 'strike'));
    expect(score('mDef', 'spell')).toBeGreaterThan(score('def', 'spell'));
  });
});

describe('a fight', () => {
  const sides = { player: flat(10), monster: flat(10), generation: 20 };
  const at = (rest: Partial<Fight>): Fight => ({ ...beginFight(sides, stream(1)), next: 'hex', ...rest });

  test.each([
    ['claw', 0, 'strike', 20, 30, null],
    ['claw', 2, 'spell', 40, 30, null],
    ['hex', 0, 'guard', 0, 15, null],
    ['crush', 1, 'strike', 30, 80, null],
    ['crush', 0, 'guard', 0, 20, 'parried'],
    ['reel', 1, 'strike', 45, 0, null],
    ['blast', 0, 'spell', 20, 80, null],
    ['blast', 1, 'strike', 30, 0, 'broken'],
    ['spikes', 0, 'strike', 5, 30, 'blocked'],
    ['spikes', 0, 'spell', 20, 0, null],
    ['mirror', 0, 'spell', 5, 30, 'blocked'],
    ['mirror', 0, 'guard', 0, 0, null],
  ] as const)('%s, with focus %i and a %s: deal %i, take %i', (intent, focus, move, dealt, taken, twist) => {
    expect(exchangeOf(sides, at({ intent, focus }), move, 0, 0)).toMatchObject({ dealt, taken, twist });
  });

  test('a parry makes the monster reel, and the move that it showed comes after', () => {
    expect(takeTurn(sides, at({ intent: 'crush' }), 'guard', stream(2))).toMatchObject({
      intent: 'reel',
      next: 'hex',
      focus: 1,
    });
  });

  test('a monster that falls does not answer', () => {
    expect(exchangeOf(sides, at({ intent: 'crush', monsterHp: 20 }), 'strike', 0, 0).taken).toBe(0);
  });

  test('ends whatever the stats and moves, with each outcome inside its forecast', () => {
    const stats = fc.record(Object.fromEntries(STATS.map((stat) => [stat, fc.integer({ min: 1, max: 200 })])));
    const moves = fc.array(fc.constantFrom(...MOVES.filter((move) => move !== 'potion')), { minLength: 1 });
    fc.assert(
      fc.property(stats, stats, moves, fc.nat(), (player, monster, cycle, seed) => {
        const both = { player: flat(1, player), monster: flat(1, monster), generation: 1 };
        const rng = stream(seed);
        let fight = beginFight(both, rng);
        while (!isOver(fight)) {
          const move = cycle[fight.turn % cycle.length];
          const [worst, best] = [-1, 1].map((luck) => exchangeOf(both, fight, move, luck, -luck));
          fight = takeTurn(both, fight, move, rng);
          const { dealt = NaN, taken = NaN } = fight.last ?? {};
          if (!(worst.dealt <= dealt && dealt <= best.dealt && best.taken <= taken && taken <= worst.taken))
            return false;
          if (fight.turn > 4 * fullHp(both.player)) return false;
        }
        return true;
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

test('a monster shows its highest stat in full, and no low one', () => {
  for (const stat of STATS) expect(looksOf(flat(5, { [stat]: 30 })).shows).toEqual(flat(0, { [stat]: 1 }));
});
