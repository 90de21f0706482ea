/** The arena as lines of text in and out. */

import { InputError, quote } from '../../core/input-error';
import { plural } from '../../core/words';
import { fullHp, MAX_FOCUS, MOVES } from './model/fight';
import { type Action, type Game, phaseOf, refusalOf, scriptedAction, sidesOf } from './model/game';
import { givenName } from './model/names';
import { forecast, INTENTS, MOVE_NAMES } from './model/narration';
import { type ArenaRun, boutOf, chosenPlayer, withAction } from './model/run';
import { STAT_NAMES, STATS, type Stats } from './model/stats';
import { explainBirth, explainFitness, explainRanking } from './model/why';

export const HELP = [
  'The monster shows its next two moves. You move first. Type a number, a word or its letter, then Enter.',
  '  In a fight   1 or s strike, 2 or c cast a spell, 3 or g guard, 4 or p drink a potion',
  '               A guard halves a blow and gives 1 focus. Each focus adds half to your next hit.',
  '               Guard against a Crush. Guard before a Blast, then hit to break it.',
  '               Cast into Spikes, and strike into a Mirror.',
  '  After a win  a stat and how many points ("atk 5 health 3"), or 1 to 5 for one point each; u undoes one',
  '  Any time     auto lets the scripted player choose, why explains this monster, help, quit',
];

const FIGHT_WORDS: Readonly<Record<string, Action>> = {
  ...Object.fromEntries(MOVES.flatMap((move, index) => [move, index + 1].map((word) => [word, move]))),
  s: 'strike',
  a: 'strike',
  attack: 'strike',
  c: 'spell',
  m: 'spell',
  cast: 'spell',
  magic: 'spell',
  g: 'guard',
  p: 'potion',
  h: 'potion',
  heal: 'potion',
};
const STAT_WORDS: Readonly<Record<string, Action>> = {
  ...Object.fromEntries(STATS.flatMap((stat, index) => [stat.toLowerCase(), index + 1].map((word) => [word, stat]))),
  hp: 'health',
  attack: 'atk',
  defence: 'def',
  defense: 'def',
  u: 'undo',
  undo: 'undo',
  n: 'next',
  next: 'next',
};
const BAR_WIDTH = 20;

/** The run after a typed line, in lower case. It throws an `InputError`, and then none of the line counts. */
export function withTyped(from: ArenaRun, line: string): ArenaRun {
  const { game } = from;
  const fighting = phaseOf(game) === 'fighting';
  let run = from;
  if (fighting && line === '') throw new InputError('Type a move first: s, c, g or p.');
  if (line === 'auto') {
    do run = withAction(run, scriptedAction(chosenPlayer(run), run.game));
    while (!fighting && run.game.points > 0);
    return run;
  }
  for (const action of fighting ? [lookUp(FIGHT_WORDS, line)] : spendingOf(line, game.points)) {
    const refusal = refusalOf(run.game, action);
    if (refusal) throw new InputError(refusal);
    run = withAction(run, action);
  }
  return run;
}

function spendingOf(line: string, points: number): Action[] {
  if (line === '') return ['next'];
  const words = line.replace(/magic defen[cs]e/g, 'mdef').matchAll(/([a-z]+)[\s=:+]*(\d*)|[^\s,]/g);
  return [...words].flatMap(([whole, word = whole, count]) => {
    const action = lookUp(STAT_WORDS, word);
    const times = count && action !== 'undo' && action !== 'next' ? Number(count) : 1;
    if (count && times > points) throw new InputError(`You have ${plural(points, 'point')}, not ${times}.`);
    return Array<Action>(times).fill(action);
  });
}

function lookUp(words: Readonly<Record<string, Action>>, word: string): Action {
  if (!Object.hasOwn(words, word)) throw new InputError(`${quote(word)} is not a choice here. Type help for the list.`);
  return words[word];
}

export function explain({ game }: ArenaRun): string[] {
  const bout = boutOf(game);
  return [explainBirth(bout), ...explainRanking(bout), explainFitness(bout)];
}

/** What the person needs to see for the next choice. */
export function board(game: Game): string[] {
  const { fight, player, potions, points } = game;
  if (phaseOf(game) !== 'fighting') {
    return [
      `  ${STATS.map((stat, index) => `[${index + 1}] ${stat} ${player[stat]}`).join('  ')}`,
      points > 0 ? `  ${plural(points, 'point')} to spend, as in "atk ${points}".` : '  Enter calls the next monster.',
    ];
  }
  const { monster } = sidesOf(game);
  const [intent, next] = [INTENTS[fight.intent], INTENTS[fight.next]];
  return [
    ...(fight.turn === 0 ? [`  ${STATS.map((stat) => `${STAT_NAMES[stat]} ${monster[stat]}`).join(', ')}`] : []),
    `${gauge('You', fight.playerHp, player)}  focus ${fight.focus}/${MAX_FOCUS}, ${plural(potions, 'potion')}`,
    gauge(givenName(monster), fight.monsterHp, monster),
    `  Now: ${intent.name}. ${intent.hint} Then: ${next.name}.`,
    ...MOVES.flatMap((move, index) =>
      refusalOf(game, move) ? [] : `  [${index + 1}] ${MOVE_NAMES[move].padEnd(7)}${forecast(game, move).join(', ')}`,
    ),
  ];
}

function gauge(name: string, hp: number, stats: Stats): string {
  const bar = '#'.repeat(Math.ceil((BAR_WIDTH * hp) / fullHp(stats))).padEnd(BAR_WIDTH, '.');
  return `  ${name.padEnd(9)}${bar} ${hp}/${fullHp(stats)}`;
}
