import { pick, stream, streamKey } from '../../../core/rng';
import { type Exchange, exchangeOf, type Intent, isHit, MAX_FOCUS, type Move } from './fight';
import { type Game, isClean, MAX_POTIONS, POINTS_A_WIN, phaseOf, sidesOf } from './game';
import { fullName, givenName } from './names';

export interface Line {
  readonly voice: 'arena' | 'you' | 'monster' | 'tell';
  readonly text: string;
}

export const MOVE_NAMES: Readonly<Record<Move, string>> = {
  strike: 'Strike',
  spell: 'Spell',
  guard: 'Guard',
  potion: 'Potion',
};

/** `tell` follows the monster's name. */
export const INTENTS: Readonly<
  Record<Intent, { readonly name: string; readonly tell: string; readonly hint: string }>
> = {
  claw: { name: 'Claw', tell: 'bares its claws', hint: 'A plain attack.' },
  hex: { name: 'Hex', tell: 'mutters a hex', hint: 'A plain spell.' },
  crush: { name: 'Crush', tell: 'rears up for a crushing blow', hint: 'Guard to parry it.' },
  blast: { name: 'Blast', tell: 'chants, and the air begins to boil', hint: 'A hit with focus breaks it.' },
  spikes: { name: 'Spikes', tell: 'curls up behind its spikes', hint: 'A strike will hurt you.' },
  mirror: { name: 'Mirror', tell: 'raises a shimmering mirror', hint: 'A spell will bounce back.' },
  reel: { name: 'Reeling', tell: 'reels, wide open', hint: 'Your hit does 50% more.' },
};

const ENTRANCES = [
  'lumbers through the gate',
  'bursts out of the dark',
  'sniffs the air and grins',
  'drops from the wall',
];
const HITS = {
  strike: ['You slash at', 'You lunge at', 'Your blade bites'],
  spell: ['Your bolt sears', 'Your spell scorches', 'Your sparks engulf'],
};
const BLOWS: Readonly<Record<Intent, string>> = {
  claw: 'rakes you',
  hex: 'hexes you',
  crush: 'crashes down on you',
  blast: 'blasts you',
  spikes: 'pricks you',
  mirror: 'turns it back on you',
  reel: '',
};

/** What has just happened: the fight's opening if no turn is done, else its last turn. */
export function narrate(game: Game, potionsBefore: number): Line[] {
  const { fight, generation } = game;
  const { monster } = sidesOf(game);
  const name = givenName(monster);
  const vary = (options: readonly string[]): string =>
    pick(stream(streamKey(0, generation, 'words'), fight.turn), options);
  const lines: Line[] = [];
  if (!fight.last)
    lines.push({ voice: 'arena', text: `Fight ${generation}. ${fullName(monster)} ${vary(ENTRANCES)}.` });
  else {
    const { move, intent, taken, twist } = fight.last;
    lines.push({ voice: 'you', text: ownPart(fight.last, name, isHit(move) ? vary(HITS[move]) : '') });
    if (taken > 0) {
      const text = twist === 'parried' ? `You parry ${name}'s blow, and take only` : `${name} ${BLOWS[intent]} for`;
      lines.push({ voice: 'monster', text: `${text} ${taken}.` });
    }
  }

  const phase = phaseOf(game);
  if (phase === 'fighting') return [...lines, { voice: 'tell', text: `${name} ${INTENTS[fight.intent].tell}.` }];
  if (phase === 'lost') return [...lines, { voice: 'arena', text: `You fall. ${name} roars to the crowd.` }];
  const prize = potionsBefore < MAX_POTIONS ? 'the crowd throws you a potion' : 'but you can carry no more potions';
  const clean = isClean(game) ? ` A clean win${potionsBefore < MAX_POTIONS ? ':' : ','} ${prize}.` : '';
  return [...lines, { voice: 'arena', text: `${name} falls! You gain ${POINTS_A_WIN} points.${clean}` }];
}

function ownPart({ move, dealt, healed, focused, twist }: Exchange, name: string, verb: string): string {
  if (move === 'guard') return 'You raise your shield and gather focus.';
  if (move === 'potion') return `You drain a potion and regain ${healed}.`;
  if (twist === 'blocked') return `Your ${move} glances off ${name} for ${dealt}.`;
  return `${verb} ${name}${focused ? ', with focus,' : ''} for ${dealt}.${twist === 'broken' ? ' Its chant breaks!' : ''}`;
}

/** What a move would do this turn, as two short phrases: its gain and its cost. */
export function forecast(game: Game, move: Move): readonly [gain: string, cost: string] {
  const { fight } = game;
  const [worst, best] = [-1, 1].map((luck) => exchangeOf(sidesOf(game), fight, move, luck, -luck));
  const range = (low: number, high: number): string => (low === high ? `${low}` : `${low}–${high}`);
  const cost = worst.taken === 0 ? 'take none' : `take ${range(best.taken, worst.taken)}`;
  if (move === 'potion') return [`heal ${worst.healed}`, cost];
  if (move === 'guard') return [worst.twist ? 'parry' : fight.focus < MAX_FOCUS ? '+1 focus' : 'focus is full', cost];
  return [`deal ${range(worst.dealt, best.dealt)}`, worst.dealt >= fight.monsterHp ? 'finish it' : cost];
}
