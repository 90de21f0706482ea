/** A game in the arena. Stats and hit points are held to what a generation can reach, so that every fight ends. */

import * as v from 'valibot';
import { NUMBER, SWITCH, TEXT } from '../json-file';
import type { Settings, SettingsTable } from '../settings';
import { MAX_ROWS } from '../training/history';
import { digest } from '../typed-json';
import { given, list, nothing, number, object, oneOf, record, rising, type Schema, whole } from './fields';
import { recipeSchema } from './recipe';

type Stats = Record<(typeof STATS)[number], number>;

interface Lab<S extends Settings> {
  readonly table: SettingsTable<S>;
  readonly population: number;
  readonly pointsAWin: number;
  readonly maxPotions: number;
  readonly maxFocus: number;
  readonly maxMoves: number;
  readonly moveCodes: readonly string[];
  fullHp(stats: Stats): number;
  /** No stat of either side is higher in this generation. */
  highestStat(generation: number): number;
}

const STATS = ['health', 'atk', 'def', 'magic', 'mDef'] as const;
const STAT = oneOf(STATS);
const INTENT = oneOf(['claw', 'hex', 'crush', 'blast', 'spikes', 'mirror', 'reel']);
const RANKING = oneOf(['counter', 'sum', 'duel']);
const GENERATION = whole(1);
const BIRTH = object({ from: statsSchema(() => whole(0, 1)), mutated: STAT, gain: whole(1) });
const EXCHANGE = object({
  move: oneOf(['strike', 'spell', 'guard', 'potion']),
  intent: INTENT,
  dealt: whole(),
  healed: whole(),
  taken: whole(),
  focused: SWITCH,
  twist: v.nullable(oneOf(['parried', 'broken', 'blocked'])),
});
const HABITS = record(TEXT, object({ strike: number(0), spell: number(0), guard: number(0) }));
const TALLY = object({ dealt: whole(), taken: whole(), parries: whole(), breaks: whole(), clean: whole() });
const LINE = object({ voice: oneOf(['arena', 'you', 'monster', 'tell']), text: TEXT, number: whole(1) });

export function arenaRunSchema<S extends Settings>(lab: Lab<S>) {
  const game = given(object({ generation: GENERATION }), ({ generation }) => gameSchema(lab, generation));
  const bout = given(object({ generation: GENERATION }), ({ generation }) => boutSchema(lab, generation));
  const moves = v.pipe(
    TEXT,
    v.maxLength(lab.maxMoves, `must have at most ${lab.maxMoves} moves`),
    v.check(
      (codes) => [...codes].every((code) => lab.moveCodes.includes(code)),
      `must hold only the moves ${lab.moveCodes.join(', ')}`,
    ),
  );
  return given(object({ game }), ({ game: { generation, fight } }) => {
    const last = fight.playerHp > 0 && fight.monsterHp > 0 ? generation - 1 : generation;
    return object({
      recipe: recipeSchema(lab.table),
      game,
      moves: v.nullable(moves),
      bouts: v.pipe(
        rising('generation', list(bout, 0, MAX_ROWS + 1)),
        v.check((bouts) => (bouts.at(-1)?.generation ?? 0) === last, `must end at fight ${last}, as game does`),
      ),
      tally: TALLY,
      log: rising('number', list(LINE)),
    });
  });
}

function statsSchema(schemaOf: (stat: keyof Stats) => Schema<number>): Schema<Stats> {
  return object(Object.fromEntries(STATS.map((stat) => [stat, schemaOf(stat)]))) as Schema<Stats>;
}

/** The first generation is of founders, which have no parents. */
function breedingFields<S extends Settings>(lab: Lab<S>, generation: number) {
  const stats = statsSchema(() => whole(1, lab.highestStat(generation)));
  const birth: Schema<v.InferOutput<typeof BIRTH> | null> = generation === 1 ? nothing('for a founder') : BIRTH;
  const parents = generation === 1 ? 0 : 2;
  return { stats, monster: object({ stats, fitness: NUMBER, birth }), parents: list(stats, parents, parents) };
}

function gameSchema<S extends Settings>(lab: Lab<S>, generation: number) {
  const { stats, monster, parents } = breedingFields(lab, generation);
  const monsters = list(monster, lab.population, lab.population);
  const head = {
    spent: list(STAT, 0, lab.pointsAWin),
    brood: object({ monsters, parents, ranking: RANKING, against: stats }),
  };
  return given(object(head), ({ spent, brood }) =>
    object({
      generation: GENERATION,
      player: statsSchema((stat) => {
        const raised = brood.against[stat] + spent.filter((each) => each === stat).length;
        return whole(raised, raised);
      }),
      potions: whole(0, lab.maxPotions),
      points: whole(0, lab.pointsAWin - spent.length),
      habits: HABITS,
      ...head,
      fight: object({
        turn: whole(),
        playerHp: whole(0, lab.fullHp(brood.against)),
        monsterHp: whole(0, lab.fullHp(brood.monsters[0].stats)),
        focus: whole(0, lab.maxFocus),
        intent: INTENT,
        next: INTENT,
        last: v.nullable(EXCHANGE),
      }),
      firstLoss: v.nullable(whole(1, generation)),
    }),
  );
}

function boutSchema<S extends Settings>(lab: Lab<S>, generation: number) {
  const { stats, monster, parents } = breedingFields(lab, generation);
  return object({
    generation: GENERATION,
    player: stats,
    monster,
    parents,
    ranking: RANKING,
    fitnesses: list(NUMBER, lab.population, lab.population),
    pool: statsSchema(() => whole(1)),
    won: SWITCH,
    clean: SWITCH,
    turns: whole(),
  });
}

/** A run's hash covers the game as it stands. */
export function hashArenaRun({ game }: { readonly game: object }): string {
  return digest(game);
}
