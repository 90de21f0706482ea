/** A game with all that is remembered of it: the moves that replay it, its fights, and its log. */
import { type Recipe, settingsAt, withChanges } from '../../../core/recipe';
import { withRows } from '../../../core/training/history';
import { type Monster, type Offspring, pooledStats } from './breeding';
import { type Action, act, type Game, isClean, isMove, newGame, phaseOf, scriptedAction } from './game';
import { type Line, narrate } from './narration';
import { type ArenaSettings, arenaRules, type PlayerName } from './settings';
import type { Stats } from './stats';

/** One generation: who fought, why it was chosen, and how it went. */
export interface Bout extends Pick<Offspring, 'parents' | 'ranking'> {
  readonly generation: number;
  readonly player: Stats;
  readonly monster: Monster;
  /** Of the whole population, best first. */
  readonly fitnesses: readonly number[];
  /** The population's stats, added up. */
  readonly pool: Stats;
  /** Null while the fight is on. */
  readonly won: boolean | null;
  readonly clean: boolean;
  readonly turns: number;
}

export interface Tally {
  readonly dealt: number;
  readonly taken: number;
  readonly parries: number;
  readonly breaks: number;
  readonly clean: number;
}

export interface ArenaRun {
  readonly recipe: Recipe<ArenaSettings>;
  readonly game: Game;
  /** One character of `MOVE_CODES` for each action. Null once there are more than `MAX_MOVES`. */
  readonly moves: string | null;
  /** The fights that are over, thinned in a very long run. */
  readonly bouts: readonly Bout[];
  readonly tally: Tally;
  /** The latest lines, numbered from the start of the run. */
  readonly log: readonly (Line & { readonly number: number })[];
}

/** A point that is taken back leaves no trace. */
export const MOVE_CODES: Readonly<Record<Exclude<Action, 'undo'>, string>> = {
  strike: 's',
  spell: 'c',
  guard: 'g',
  potion: 'p',
  health: '1',
  atk: '2',
  def: '3',
  magic: '4',
  mDef: '5',
  next: 'n',
};
export const MAX_MOVES = 20_000;
const LOG_LINES = 80;

export function newRun(recipe: Recipe<ArenaSettings>): ArenaRun {
  const game = newGame(recipe);
  const tally = { dealt: 0, taken: 0, parries: 0, breaks: 0, clean: 0 };
  return { recipe, game, moves: '', bouts: [], tally, log: withLines([], narrate(game, game.potions)) };
}

/** `action` must be one that `refusalOf` allows. */
export function withAction(run: ArenaRun, action: Action): ArenaRun {
  const game = act(run.recipe, run.game, action);
  const moves = withMove(run.moves, action);
  if (!isMove(action) && action !== 'next') return { ...run, game, moves };
  return {
    ...run,
    game,
    moves,
    bouts: phaseOf(game) === 'fighting' ? run.bouts : withRows(run.bouts, [boutOf(game)]),
    tally: withTurn(run.tally, game),
    log: withLines(run.log, narrate(game, run.game.potions)),
  };
}

/**
 * A scripted player goes on to the end of a fight: this one if it is still on, else the next. Unless one is `chosen`, it
 * is the recipe's for that fight.
 */
export function withScriptedFight(from: ArenaRun, chosen?: PlayerName): ArenaRun {
  let run = from;
  const generation = run.game.generation + Number(phaseOf(run.game) !== 'fighting');
  const player = chosen ?? settingsAt(run.recipe, generation).player;
  while (run.game.generation < generation || phaseOf(run.game) === 'fighting')
    run = withAction(run, scriptedAction(player, run.game));
  return run;
}

/** The settings that the next monsters will be bred under. */
export function comingSettings({ recipe, game }: ArenaRun): ArenaSettings {
  return settingsAt(recipe, game.generation + 1);
}

/** It takes over at once, in mid-fight too. Its moves are recorded, so a replay does not ask who made them. */
export function chosenPlayer(run: ArenaRun): PlayerName {
  return comingSettings(run).player;
}

/** They hold from the next generation, or from the start if no move has been made. */
export function withNewSettings(run: ArenaRun, settings: ArenaSettings): ArenaRun {
  if (run.moves === '') return newRun({ seed: run.recipe.seed, settings, changes: [] });
  const generation = run.game.generation + 1;
  const changes = Object.entries(settings).map(([key, value]) => ({ generation, key, value }));
  return { ...run, recipe: withChanges(arenaRules.table, run.recipe, changes) };
}

export function boutOf(game: Game): Bout {
  const { generation, brood, fight } = game;
  const phase = phaseOf(game);
  return {
    generation,
    player: brood.against,
    monster: brood.monsters[0],
    parents: brood.parents,
    ranking: brood.ranking,
    fitnesses: brood.monsters.map(({ fitness }) => fitness),
    pool: pooledStats(brood),
    won: phase === 'fighting' ? null : phase === 'won',
    clean: isClean(game),
    turns: fight.turn,
  };
}

/** With the fight that is still on. */
export function allBouts({ bouts, game }: ArenaRun): readonly Bout[] {
  return phaseOf(game) === 'fighting' ? [...bouts, boutOf(game)] : bouts;
}

function withMove(moves: string | null, action: Action): string | null {
  if (moves === null) return null;
  if (action === 'undo') return moves.slice(0, -1);
  return moves.length < MAX_MOVES ? moves + MOVE_CODES[action] : null;
}

function withTurn(tally: Tally, game: Game): Tally {
  const { last } = game.fight;
  if (!last) return tally;
  return {
    dealt: tally.dealt + last.dealt,
    taken: tally.taken + last.taken,
    parries: tally.parries + Number(last.twist === 'parried'),
    breaks: tally.breaks + Number(last.twist === 'broken'),
    clean: tally.clean + Number(isClean(game)),
  };
}

function withLines(log: ArenaRun['log'], lines: readonly Line[]): ArenaRun['log'] {
  const first = (log.at(-1)?.number ?? 0) + 1;
  return log.concat(lines.map((line, index) => ({ ...line, number: first + index }))).slice(-LOG_LINES);
}
