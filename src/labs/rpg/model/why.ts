/** Why a monster was chosen, and how a run went, in words. */
import { decimal, plural } from '../../../core/words';
import { counterBar, countersOf, POPULATION } from './breeding';
import { DUELS } from './duel';
import { FIRST_STAT, winsOf } from './game';
import { fullName, givenName } from './names';
import type { ArenaRun, Bout } from './run';
import { highestStats, STAT_NAMES, STATS, type Stat, type Stats, statPercents, totalOf } from './stats';

const lower = (stat: Stat): string => STAT_NAMES[stat].toLowerCase();
const LIST = new Intl.ListFormat('en-GB');

export function explainBirth({ monster: { birth }, parents, generation }: Bout): string {
  if (!birth) return 'A founder: each of its stats was drawn from 1 to 5.';
  const [first, second] = parents.map(givenName);
  const areTwins = STATS.every((stat) => parents[0][stat] === parents[1][stat]);
  const family = areTwins ? `${first} and its twin` : `${first} and ${second}`;
  return `A child of ${family}, ranked first and second in generation ${generation - 1}. A mutation added ${birth.gain} to its ${lower(birth.mutated)} (it could add 1 to ${generation}).`;
}

/** Which stats counted twice and for which choice, or why none did. */
export function explainRanking({ ranking, player, generation }: Bout): string[] {
  if (ranking === 'sum') return ['The counter rule was off, so each stat counted once.'];
  if (ranking === 'duel')
    return [`Each monster fought ${DUELS} simulated duels against your stats and habits. No stat counted twice.`];
  const bar = counterBar(generation);
  const counters = countersOf(player, generation);
  if (counters.length === 0) return [`No stat counted twice: health aside, you had none above ${bar}.`];
  const unspent = counters.filter(({ yours }) => player[yours] === FIRST_STAT);
  return [
    `Your stats above ${bar} were countered.`,
    ...counters
      .filter((counter) => !unspent.includes(counter))
      .map(
        ({ yours, theirs }) =>
          `Its ${lower(theirs)} counted twice, for the ${plural(player[yours] - FIRST_STAT, 'point')} you put into ${lower(yours)}.`,
      ),
    ...(unspent.length === 0
      ? []
      : [
          `Its ${LIST.format(unspent.map(({ theirs }) => lower(theirs)))} counted twice, as your starting ${FIRST_STAT} is enough.`,
        ]),
  ];
}

export function explainFitness({ ranking, fitnesses }: Bout): string {
  const written = (fitness: number): string => decimal(fitness, ranking === 'duel' ? 1 : 0);
  const [best, second] = fitnesses.map(written);
  const equals = fitnesses.filter((fitness) => fitness === fitnesses[0]).length - 1;
  if (equals > 0)
    return `Its fitness was ${best}, tied with ${plural(equals, 'other')} for the best of ${POPULATION}. A tie goes to the first born.`;
  return `Its fitness was ${best}, the best of ${POPULATION}. The next had ${second === best ? 'a shade less' : second}.`;
}

export function summarise({ game, bouts, tally }: ArenaRun): string[] {
  const lines = [
    game.firstLoss === null || game.firstLoss === game.generation
      ? `You won ${plural(winsOf(game), 'fight')}${game.firstLoss === null ? '' : `, and fell to ${fullName(game.brood.monsters[0].stats)}`}.`
      : `You won ${plural(winsOf(game), 'fight')} before your first loss, and fought on to fight ${game.generation}.`,
    `You dealt ${tally.dealt} and took ${tally.taken}, parried ${plural(tally.parries, 'blow')}, broke ${plural(tally.breaks, 'chant')} and had ${plural(tally.clean, 'clean win')}.`,
  ];
  if (bouts.length < 2) return lines;
  const [first, last] = [bouts[0], bouts[bouts.length - 1]];
  const theirs = highestStats(last.pool);
  const change = (stat: Stat): string => {
    const [from, to] = [first, last].map(({ pool }) => statPercents(pool)[stat]);
    return `${theirs.length > 1 ? lower(stat) : 'it'} went from ${from} to ${to}`;
  };
  return [
    ...lines,
    `${sayHighest('Your', game.player)}. ${sayHighest("The monsters'", last.pool)}: ${LIST.format(theirs.map(change))} of their stats, while their champion's total went from ${totalOf(first.monster.stats)} to ${totalOf(last.monster.stats)}.`,
  ];
}

function sayHighest(whose: string, stats: Stats): string {
  const highest = highestStats(stats).map(lower);
  if (highest.length === STATS.length) return `${whose} stats were all equal`;
  return highest.length === 1
    ? `${whose} highest stat was ${highest[0]}`
    : `${whose} ${LIST.format(highest)} tied for highest`;
}
