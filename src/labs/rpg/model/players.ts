/** The scripted players. They all read the monster in the same way, so that they differ only in their builds. */
import {
  blocks,
  exchangeOf,
  type Fight,
  fullHp,
  type Hit,
  isStance,
  MAX_FOCUS,
  type Move,
  plainHit,
  type Sides,
} from './fight';
import type { PlayerName } from './settings';
import { STATS, type Stat } from './stats';

export function bestHit({ player, monster, generation }: Sides): Hit {
  const [strike, spell] = [false, true].map((magical) => plainHit(player, monster, magical, generation));
  return spell > strike ? 'spell' : 'strike';
}

/** `sides.monster` is the one just beaten, and `points` how many are still to spend. */
export function scriptedPoint(name: PlayerName, { player, monster }: Sides, points: number): Stat {
  if (name === 'attack') return 'atk';
  if (name === 'magic') return 'magic';
  if (name === 'balanced') return STATS.reduce((least, stat) => (player[stat] < player[least] ? stat : least));
  if (points % 2 === 0) return 'health';
  return monster.mDef < monster.def ? 'magic' : 'atk';
}

/** It goes by what a person can see: the two moves on show, and the range of each outcome. */
export function scriptedMove(name: PlayerName, sides: Sides, fight: Fight, potions: number): Move {
  const { intent, next, focus, playerHp, monsterHp } = fight;
  const hits: Hit[] = name === 'attack' ? ['strike'] : name === 'magic' ? ['spell'] : ['strike', 'spell'];
  const worst = (move: Move) => exchangeOf(sides, fight, move, -1, 1);
  const hit = hits.reduce((best, each) => (worst(each).dealt > worst(best).dealt ? each : best));
  if (worst(hit).dealt >= monsterHp) return hit;

  const canDrink = potions > 0 && playerHp < fullHp(sides.player) / 2;
  if (canDrink && isStance(intent)) return 'potion';

  const guards =
    intent === 'crush' ||
    blocks(intent, hit) ||
    (intent === 'blast' ? focus === 0 : next === 'blast' && intent !== 'reel' && focus < MAX_FOCUS);
  const move = guards ? 'guard' : hit;
  const drink = worst('potion');
  return canDrink && worst(move).taken >= playerHp && drink.taken < playerHp + drink.healed ? 'potion' : move;
}
