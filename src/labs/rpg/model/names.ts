/** A monster's name follows from its stats alone, so a parent keeps the name that it fought under. */
import { pick, type Rng, stream, streamKey } from '../../../core/rng';
import { rankStats, STATS, type Stat, type Stats, totalOf } from './stats';

/** By the highest stat, from small to huge. */
const KINDS: Readonly<Record<Stat, readonly string[]>> = {
  health: ['Blob', 'Bloater', 'Troll', 'Behemoth'],
  atk: ['Nipper', 'Mauler', 'Ravager', 'Worldbiter'],
  def: ['Beetle', 'Shellback', 'Bulwark', 'Juggernaut'],
  magic: ['Imp', 'Hexer', 'Warlock', 'Archfiend'],
  mDef: ['Glimmer', 'Shardling', 'Spellbane', 'Monolith'],
};
/** The totals at which a monster becomes the next kind. */
const GROWTH = [35, 75, 150];

/** By the second highest. */
const TRAITS: Readonly<Record<Stat, readonly string[]>> = {
  health: ['Stout', 'Hulking', 'Well-Fed'],
  atk: ['Fanged', 'Savage', 'Horned'],
  def: ['Plated', 'Ironclad', 'Riveted'],
  magic: ['Eldritch', 'Smouldering', 'Muttering'],
  mDef: ['Crystal', 'Warded', 'Glassy'],
};

const STARTS = ['Gr', 'Sn', 'Br', 'Z', 'M', 'Kr', 'Th', 'V', 'Sk', 'Dr', 'Y', 'Fl'];
const VOWELS = ['a', 'o', 'u', 'i', 'oo', 'e'];
const ENDS = ['bble', 'rg', 'zzik', 'mp', 'lka', 'x', 'rna', 'dge', 'shka', 'm', 'vor', 'nch'];

/** For what is a monster's own and follows from no one stat, such as its given name or its spots. */
export function quirksOf(stats: Stats, purpose: string): Rng {
  return stream(streamKey(0, 0, `${purpose} ${STATS.map((stat) => stats[stat])}`));
}

export function givenName(stats: Stats): string {
  const rng = quirksOf(stats, 'name');
  return pick(rng, STARTS) + pick(rng, VOWELS) + pick(rng, ENDS);
}

/** A game goes by the monster that it has come to. */
export function nameOfRun(monster: Stats, seed: number): string {
  return `Against ${givenName(monster)}, seed ${seed}`;
}

/** "Grubble the Ironclad Mauler". */
export function fullName(stats: Stats): string {
  const [first, second] = rankStats(stats);
  const kind = KINDS[first][GROWTH.filter((total) => totalOf(stats) >= total).length];
  return `${givenName(stats)} the ${pick(quirksOf(stats, 'trait'), TRAITS[second])} ${kind}`;
}
