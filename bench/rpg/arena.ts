/** Does the counter rule shape the monsters, which players last, and does reading the monster pay? */
import { defaults } from '../../src/core/settings';
import { mean, median } from '../../src/core/statistics';
import { pooledStats } from '../../src/labs/rpg/model/breeding';
import {
  type Action,
  act,
  type Game,
  newGame,
  phaseOf,
  scriptedAction,
  sidesOf,
  winsOf,
} from '../../src/labs/rpg/model/game';
import { bestHit } from '../../src/labs/rpg/model/players';
import { type ArenaSettings, arenaRules, PLAYER_NAMES, type PlayerName } from '../../src/labs/rpg/model/settings';
import { type Stat, sharesOf } from '../../src/labs/rpg/model/stats';
import { figure, note } from '../measure';

const SEEDS = 50;
const PLAYERS = Object.keys(PLAYER_NAMES) as PlayerName[];

type Choose = (name: PlayerName, game: Game) => Action;

/** The same build, but it always uses its harder hit. */
const mashing: Choose = (name, game) =>
  phaseOf(game) === 'fighting' ? bestHit(sidesOf(game)) : scriptedAction(name, game);

/** The figures are for the seeds from 1. The rules were tuned on those from 101. */
export function arena(firstSeed = 1): void {
  function play(set: Partial<ArenaSettings>, until: (game: Game) => boolean, choose: Choose = scriptedAction): Game[] {
    const settings = { ...defaults(arenaRules.table), ...set };
    return Array.from({ length: SEEDS }, (_, index) => {
      const recipe = { seed: firstSeed + index, settings, changes: [] };
      let game = newGame(recipe);
      while (!until(game)) game = act(recipe, game, choose(settings.player, game));
      return game;
    });
  }
  const wins = (set: Partial<ArenaSettings>, choose?: Choose): number[] =>
    play(set, (game) => game.firstLoss !== null, choose).map(winsOf);
  const share = (player: PlayerName, stat: Stat, counter: boolean): number =>
    mean(
      play({ player, counter }, (game) => game.generation === 10).map(
        ({ brood }) => sharesOf(pooledStats(brood))[stat],
      ),
    );

  for (const [player, stat] of [
    ['attack', 'def'],
    ['magic', 'mDef'],
  ] as const) {
    const [on, off] = [share(player, stat, true), share(player, stat, false)];
    note(`Share of ${stat} at generation 10 against ${player}: rule on, off`, `${on.toFixed(3)}, ${off.toFixed(3)}`);
    figure('Their ratio', on / off, { least: 1.5 });
  }

  const lasting = (player: PlayerName) => ({
    sum: wins({ player }),
    'no counter rule': wins({ player, counter: false }),
    duel: wins({ player, fitness: 'duel' }),
    'sum, mashing': wins({ player }, mashing),
  });
  const results = Object.fromEntries(PLAYERS.map((player) => [player, lasting(player)]));
  for (const player of PLAYERS) {
    for (const [against, values] of Object.entries(results[player]))
      note(`Wins of ${player}, ${against}: median (mean)`, `${median(values)} (${mean(values).toFixed(1)})`);
  }

  const usual = (player: PlayerName): number => median(results[player].sum);
  figure('Median wins of balanced', usual('balanced'), { least: 10, most: 25 });
  const lead = usual('adaptive') - Math.max(usual('attack'), usual('magic'));
  figure('Lead of adaptive over the better one-stat player, in median wins', lead, { least: 0.5 });
  const hardest = Object.values(results).filter(
    (each) => mean(each.duel) < Math.min(mean(each.sum), mean(each['no counter rule'])),
  );
  figure('Players for whom duel is the hardest, by mean wins', hardest.length, { least: PLAYERS.length });
}
