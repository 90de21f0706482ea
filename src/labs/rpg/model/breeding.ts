/** The monsters' generations. `generation` is the number of the one being made: the founders are generation 1. */
import { integer, pick, stream, streamKey } from '../../../core/rng';
import { rankIndexes } from '../../../core/statistics';
import { duelScore, type Habits } from './duel';
import type { ArenaSettings } from './settings';
import { raised, STATS, type Stat, type Stats, statsOf, totalOf } from './stats';

export const POPULATION = 20;

export interface Birth {
  /** For each stat, 0 if it came from the fittest parent and 1 if from the other. */
  readonly from: Stats;
  readonly mutated: Stat;
  readonly gain: number;
}

export interface Monster {
  readonly stats: Stats;
  readonly fitness: number;
  /** Null for a founder. */
  readonly birth: Birth | null;
}

export interface Offspring {
  /** Fittest first. The player faces the first. */
  readonly monsters: readonly Monster[];
  /** Empty for the founders. */
  readonly parents: readonly Stats[];
  /** What ranked them. */
  readonly ranking: 'counter' | 'sum' | 'duel';
  /** The player that they were ranked against. */
  readonly against: Stats;
}

interface Breeding {
  readonly seed: number;
  readonly generation: number;
  readonly settings: ArenaSettings;
  readonly player: Stats;
  readonly habits: Habits;
}

interface Counter {
  readonly yours: Stat;
  readonly theirs: Stat;
}

const COUNTERS: readonly Counter[] = [
  { yours: 'atk', theirs: 'def' },
  { yours: 'def', theirs: 'atk' },
  { yours: 'magic', theirs: 'mDef' },
  { yours: 'mDef', theirs: 'magic' },
];

/** A stat of the player's that is above this is countered. */
export function counterBar(generation: number): number {
  return 5 + generation;
}

export function countersOf(player: Stats, generation: number): Counter[] {
  return COUNTERS.filter(({ yours }) => player[yours] > counterBar(generation));
}

export function rankingOf({ fitness, counter }: ArenaSettings): Offspring['ranking'] {
  return fitness === 'sum' && counter ? 'counter' : fitness;
}

/** The founders if `before` is null, else the children of its two fittest. */
export function breed(before: Offspring | null, { seed, generation, settings, player, habits }: Breeding): Offspring {
  const parents = before?.monsters.slice(0, 2).map(({ stats }) => stats) ?? [];
  const ranking = rankingOf(settings);
  const doubled = ranking === 'counter' ? countersOf(player, generation) : [];
  const [births, duels] = [streamKey(seed, generation, 'births'), streamKey(seed, generation, 'duels')];

  const monsters = Array.from({ length: POPULATION }, (_, index): Monster => {
    const rng = stream(births, index);
    const birth = before && {
      from: statsOf(() => integer(rng, 0, 1)),
      mutated: pick(rng, STATS),
      gain: integer(rng, 1, generation),
    };
    const stats = birth
      ? raised(
          statsOf((stat) => parents[birth.from[stat]][stat]),
          birth.mutated,
          birth.gain,
        )
      : statsOf(() => integer(rng, 1, 5));
    const fitness =
      ranking === 'duel'
        ? duelScore({ player, monster: stats, generation }, habits, duels)
        : doubled.reduce((total, { theirs }) => total + stats[theirs], totalOf(stats));
    return { stats, fitness, birth };
  });
  const order = rankIndexes(monsters.map(({ fitness }) => fitness));
  return { monsters: order.map((index) => monsters[index]), parents, ranking, against: player };
}

/** The population's stats, added up. */
export function pooledStats({ monsters }: Offspring): Stats {
  return statsOf((stat) => monsters.reduce((total, { stats }) => total + stats[stat], 0));
}
