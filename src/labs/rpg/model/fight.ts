/** One fight. The monster shows this move and its next; the player moves first. */
import type { Rng } from '../../../core/rng';
import type { Stats } from './stats';

export const MOVES = ['strike', 'spell', 'guard', 'potion'] as const;
export type Move = (typeof MOVES)[number];
export type Hit = 'strike' | 'spell';

/** `reel` is never drawn: it follows a parried `crush`. */
export type Intent = 'claw' | 'hex' | 'crush' | 'blast' | 'spikes' | 'mirror' | 'reel';

export interface Sides {
  readonly player: Stats;
  readonly monster: Stats;
  readonly generation: number;
}

/** What came of one turn. Amounts are hit points. */
export interface Exchange {
  readonly move: Move;
  readonly intent: Intent;
  readonly dealt: number;
  readonly healed: number;
  readonly taken: number;
  readonly focused: boolean;
  /** `blocked`: the player hit into the stance that turns that hit back. */
  readonly twist: 'parried' | 'broken' | 'blocked' | null;
}

export interface Fight {
  /** How many turns are done. */
  readonly turn: number;
  readonly playerHp: number;
  readonly monsterHp: number;
  readonly focus: number;
  readonly intent: Intent;
  readonly next: Intent;
  readonly last: Exchange | null;
}

export const MAX_FOCUS = 2;
/** What each point of focus adds to the next hit. */
const FOCUS_BONUS = 0.5;
/** Of the player's full hit points. */
const POTION_SHARE = 0.4;
/** Damage is this much more or less than its mean. */
const LUCK = 0.2;
/** Added to both stats of a hit and, times five, to hit points. Without it the first ten monsters fall to one blow. */
const FOOTING = 10;
const REELING = 1.5;
const BLOCKED = 0.25;
const GUARDED = 0.5;
const PARRIED = 0.25;

/** The monster's blows, in plain hits. A stance does its damage only to a player who hits into it. */
const BLOWS: Readonly<Record<Intent, { readonly magical: boolean; readonly force: number }>> = {
  claw: { magical: false, force: 1.5 },
  hex: { magical: true, force: 1.5 },
  crush: { magical: false, force: 4 },
  blast: { magical: true, force: 4 },
  spikes: { magical: false, force: 1.5 },
  mirror: { magical: true, force: 1.5 },
  reel: { magical: false, force: 0 },
};

export function fullHp({ health }: Stats): number {
  return 5 * (health + FOOTING);
}

export function isOver({ playerHp, monsterHp }: Fight): boolean {
  return playerHp === 0 || monsterHp === 0;
}

export function isStance(intent: Intent): boolean {
  return intent === 'spikes' || intent === 'mirror';
}

export function isHit(move: Move): move is Hit {
  return move === 'strike' || move === 'spell';
}

export function blocks(intent: Intent, move: Move): boolean {
  return (intent === 'spikes' && move === 'strike') || (intent === 'mirror' && move === 'spell');
}

/** The mean damage of a plain hit. It rises with the generation, so that fights stay short as hit points grow. */
export function plainHit(from: Stats, to: Stats, magical: boolean, generation: number): number {
  const [attack, defence] = magical ? [from.magic, to.mDef] : [from.atk, to.def];
  return ((10 + generation / 2) * (attack + FOOTING)) / (defence + FOOTING);
}

export function beginFight({ player, monster }: Sides, rng: Rng): Fight {
  // Never a blast, since the player has had no turn to gather the focus that breaks it.
  const intent = rng() * (monster.atk + monster.magic) < monster.atk ? 'claw' : 'hex';
  const next = drawIntent(monster, intent, rng());
  return { turn: 0, playerHp: fullHp(player), monsterHp: fullHp(monster), focus: 0, intent, next, last: null };
}

/** What a move would come to. Each luck is from -1 to 1, and scales one side's damage. */
export function exchangeOf(sides: Sides, fight: Fight, move: Move, ownLuck: number, foeLuck: number): Exchange {
  const { player, monster, generation } = sides;
  const { intent, focus } = fight;
  const focused = isHit(move) && focus > 0;
  const twist = twistOf(intent, move, focused);

  const boost = (1 + FOCUS_BONUS * focus) * (twist === 'blocked' ? BLOCKED : intent === 'reel' ? REELING : 1);
  const dealt = isHit(move) ? damage(plainHit(player, monster, move === 'spell', generation) * boost, ownLuck) : 0;
  const full = fullHp(player);
  const healed = move === 'potion' ? Math.min(Math.round(POTION_SHARE * full), full - fight.playerHp) : 0;

  const { magical, force } = BLOWS[intent];
  const lands = dealt < fight.monsterHp && force > 0 && (isStance(intent) ? twist === 'blocked' : twist !== 'broken');
  const shield = twist === 'parried' ? PARRIED : move === 'guard' ? GUARDED : 1;
  const taken = lands ? damage(plainHit(monster, player, magical, generation) * force * shield, foeLuck) : 0;
  return { move, intent, dealt, healed, taken, focused, twist };
}

export function takeTurn(sides: Sides, fight: Fight, move: Move, rng: Rng): Fight {
  const last = exchangeOf(sides, fight, move, 2 * rng() - 1, 2 * rng() - 1);
  const drawn = drawIntent(sides.monster, fight.next, rng());
  const parried = last.twist === 'parried';
  return {
    turn: fight.turn + 1,
    playerHp: Math.max(0, fight.playerHp + last.healed - last.taken),
    monsterHp: Math.max(0, fight.monsterHp - last.dealt),
    focus: isHit(move) ? 0 : Math.min(MAX_FOCUS, fight.focus + Number(move === 'guard')),
    intent: parried ? 'reel' : fight.next,
    next: parried ? fight.next : drawn,
    last,
  };
}

function twistOf(intent: Intent, move: Move, focused: boolean): Exchange['twist'] {
  if (intent === 'crush' && move === 'guard') return 'parried';
  if (intent === 'blast' && focused) return 'broken';
  return blocks(intent, move) ? 'blocked' : null;
}

function damage(mean: number, luck: number): number {
  return Math.max(1, Math.round(mean * (1 + LUCK * luck)));
}

/** A monster favours the moves of its high stats. It never takes two stances or two heavy blows in a row. */
function drawIntent({ atk, def, magic, mDef }: Stats, after: Intent, draw: number): Intent {
  const heavy = after === 'crush' || after === 'blast' ? 0 : 1;
  // A share of the attacks' weight, so that even a monster that is all armour attacks.
  const stance = isStance(after) ? 0 : (atk + magic) / (atk + magic + def + mDef);
  const weights: [Intent, number][] = [
    ['claw', atk],
    ['hex', magic],
    ['crush', heavy * atk],
    ['blast', heavy * magic],
    ['spikes', 1.5 * stance * def],
    ['mirror', 1.5 * stance * mDef],
  ];
  let left = draw * weights.reduce((total, [, weight]) => total + weight, 0);
  for (const [intent, weight] of weights) {
    left -= weight;
    if (left < 0) return intent;
  }
  return 'claw';
}
