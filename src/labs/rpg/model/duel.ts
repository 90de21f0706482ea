/** The `duel` fitness: simulated fights against a stand-in with the player's stats and habits. */
import { type Rng, type StreamKey, stream } from '../../../core/rng';
import { beginFight, type Fight, fullHp, isOver, type Move, type Sides, takeTurn } from './fight';
import { bestHit } from './players';

type Answers = Readonly<Record<Exclude<Move, 'potion'>, number>>;

/** How often the player has made each move in each situation. Potions are left out: they run out. */
export type Habits = Readonly<Record<string, Answers>>;

export const DUELS = 16;
/** What is left of a habit's weight after one more move in the same situation. */
const MEMORY = 0.8;
/** A stand-in that only guards would make a simulated fight very long. */
const MOST_TURNS = 60;

function situationOf({ intent, next, focus }: Fight): string {
  return `${intent}${focus > 0 ? ' focused' : ''}${next === 'blast' ? ' before blast' : ''}`;
}

export function withHabit(habits: Habits, fight: Fight, move: Move): Habits {
  if (move === 'potion') return habits;
  const situation = situationOf(fight);
  const { strike, spell, guard } = habits[situation] ?? { strike: 0, spell: 0, guard: 0 };
  const faded = { strike: strike * MEMORY, spell: spell * MEMORY, guard: guard * MEMORY };
  return { ...habits, [situation]: { ...faded, [move]: faded[move] + 1 } };
}

/** In a situation that the player has not yet met, the stand-in uses the harder hit. */
function habitualMove(habits: Habits, sides: Sides, fight: Fight, rng: Rng): Move {
  const draw = rng();
  const answers = habits[situationOf(fight)];
  if (!answers) return bestHit(sides);
  const place = draw * (answers.strike + answers.spell + answers.guard);
  if (place < answers.strike) return 'strike';
  return place < answers.strike + answers.spell ? 'spell' : 'guard';
}

/**
 * The mean over `DUELS` fights of the percentage of hit points that the stand-in lost plus the percentage that the
 * monster kept: from 0 to 200. Monsters that are given the same `key` meet the same luck.
 */
export function duelScore(sides: Sides, habits: Habits, key: StreamKey): number {
  let total = 0;
  for (let duel = 0; duel < DUELS; duel++) {
    const rng = stream(key, duel);
    let fight = beginFight(sides, rng);
    while (!isOver(fight) && fight.turn < MOST_TURNS)
      fight = takeTurn(sides, fight, habitualMove(habits, sides, fight, rng), rng);
    total += 1 - fight.playerHp / fullHp(sides.player) + fight.monsterHp / fullHp(sides.monster);
  }
  return (100 * total) / DUELS;
}
