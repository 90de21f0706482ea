/** The arena's rules from one action to the next: fight, spend points, breed, fight again. */
import { type Recipe, settingsAt } from '../../../core/recipe';
import { stream, streamKey } from '../../../core/rng';
import { breed, type Offspring } from './breeding';
import { type Habits, withHabit } from './duel';
import { beginFight, type Fight, fullHp, isOver, MOVES, type Move, type Sides, takeTurn } from './fight';
import { scriptedMove, scriptedPoint } from './players';
import type { ArenaSettings, PlayerName } from './settings';
import { raised, type Stat, type Stats, statsOf } from './stats';

/** A move in a fight, a stat to spend one point on, taking the last point back, or calling the next monster. */
export type Action = Move | Stat | 'undo' | 'next';

export interface Game {
  /** The number of the fight and of its monster's generation, from 1. */
  readonly generation: number;
  readonly player: Stats;
  readonly potions: number;
  /** Still to spend. */
  readonly points: number;
  /** Spent since the last fight, in order. */
  readonly spent: readonly Stat[];
  readonly habits: Habits;
  readonly brood: Offspring;
  /** It stays, once over, until the next begins. */
  readonly fight: Fight;
  /** The generation of the first fight that was lost. */
  readonly firstLoss: number | null;
}

export const FIRST_STAT = 10;
export const POINTS_A_WIN = 8;
export const MAX_POTIONS = 3;
/** A win with at least this share of hit points left is clean. */
export const CLEAN_SHARE = 0.75;

export function newGame(recipe: Recipe<ArenaSettings>): Game {
  const player = statsOf(() => FIRST_STAT);
  return meet(recipe, null, { generation: 1, player, potions: 1, habits: {}, firstLoss: null });
}

export function sidesOf({ player, brood, generation }: Pick<Game, 'player' | 'brood' | 'generation'>): Sides {
  return { player, monster: brood.monsters[0].stats, generation };
}

export function phaseOf({ fight }: Game): 'fighting' | 'won' | 'lost' {
  if (!isOver(fight)) return 'fighting';
  return fight.monsterHp === 0 ? 'won' : 'lost';
}

/** Before the first loss. */
export function winsOf(game: Game): number {
  return (game.firstLoss ?? game.generation + Number(phaseOf(game) === 'won')) - 1;
}

export function isMove(action: Action): action is Move {
  return (MOVES as readonly Action[]).includes(action);
}

/** A clean win earns a potion. */
export function isClean({ fight, brood }: Pick<Game, 'fight' | 'brood'>): boolean {
  return fight.monsterHp === 0 && fight.playerHp >= CLEAN_SHARE * fullHp(brood.against);
}

/** Why the action cannot be taken now, or null if it can. */
export function refusalOf(game: Game, action: Action): string | null {
  const fighting = phaseOf(game) === 'fighting';
  if (isMove(action) !== fighting) return fighting ? 'The fight is not over.' : 'The fight is over.';
  if (action === 'potion') {
    if (game.potions === 0) return 'You have no potion left.';
    return game.fight.playerHp === fullHp(game.player) ? 'You are not hurt.' : null;
  }
  if (action === 'undo') return game.spent.length === 0 ? 'There is no point to take back.' : null;
  if (action === 'next') return game.points > 0 ? 'Spend your points first.' : null;
  return fighting || game.points > 0 ? null : 'You have no point left.';
}

/** `action` must be one that `refusalOf` allows. */
export function act(recipe: Recipe<ArenaSettings>, game: Game, action: Action): Game {
  const { player, points, spent, generation } = game;
  if (isMove(action)) return fightOn(recipe.seed, game, action);
  if (action === 'next') return meet(recipe, game.brood, { ...game, generation: generation + 1 });
  if (action !== 'undo')
    return { ...game, player: raised(player, action, 1), points: points - 1, spent: [...spent, action] };
  return {
    ...game,
    player: raised(player, spent[spent.length - 1], -1),
    points: points + 1,
    spent: spent.slice(0, -1),
  };
}

export function scriptedAction(name: PlayerName, game: Game): Action {
  if (phaseOf(game) === 'fighting') return scriptedMove(name, sidesOf(game), game.fight, game.potions);
  return game.points > 0 ? scriptedPoint(name, sidesOf(game), game.points) : 'next';
}

function meet(
  recipe: Recipe<ArenaSettings>,
  before: Offspring | null,
  kept: Omit<Game, 'brood' | 'fight' | 'points' | 'spent'>,
): Game {
  const { seed } = recipe;
  const { generation, player, habits } = kept;
  const brood = breed(before, { seed, generation, settings: settingsAt(recipe, generation), player, habits });
  const fight = beginFight(sidesOf({ ...kept, brood }), stream(streamKey(seed, generation, 'fight')));
  return { ...kept, brood, fight, points: 0, spent: [] };
}

function fightOn(seed: number, game: Game, move: Move): Game {
  const rng = stream(streamKey(seed, game.generation, 'fight'), game.fight.turn + 1);
  const fight = takeTurn(sidesOf(game), game.fight, move, rng);
  const earned = Number(isClean({ ...game, fight }));
  return {
    ...game,
    fight,
    habits: withHabit(game.habits, game.fight, move),
    potions: Math.min(MAX_POTIONS, game.potions - Number(move === 'potion') + earned),
    points: fight.monsterHp === 0 ? POINTS_A_WIN : 0,
    firstLoss: game.firstLoss ?? (fight.playerHp === 0 ? game.generation : null),
  };
}
