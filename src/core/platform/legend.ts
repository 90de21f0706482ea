/** What the characters of a text grid stand for. */

export const TILE_KINDS = ['air', 'ground', 'platform', 'enemy', 'start', 'goal'] as const;
export type TileKind = (typeof TILE_KINDS)[number];

/** By character. */
export type Legend = ReadonlyMap<string, TileKind>;

const CHARACTERS: Record<TileKind, string> = {
  air: '-o|12x',
  ground: 'X#S?Q!@CULDtT<>[]Bb*',
  platform: '%',
  enemy: 'EgGkKrRyY',
  start: 'M',
  goal: 'F',
};

/** That of the Video Game Level Corpus and the Mario AI Framework. */
export const USUAL_LEGEND: Legend = new Map(
  TILE_KINDS.flatMap((kind) => [...CHARACTERS[kind]].map((character) => [character, kind] as const)),
);

/** What its characters stand for and this world lacks, with the note that counts them. */
export const LOSSES: readonly (readonly [characters: string, note: string])[] = [
  ['x', 'Marks of a drawn path read as air'],
  ['o', 'Coins left out'],
  ['12', 'Hidden blocks left out'],
  ['S?Q!@CUL', 'Bricks and item blocks made plain ground'],
  ['Bb*', 'Cannon tiles made plain ground, which does not fire'],
  ['T', 'Pipe tiles that lost their flower'],
  ['kKrRyY', 'Shelled and spiky enemies made plain walkers'],
  ['GKRY', 'Enemies that lost their wings'],
];

/** Those that could be a part of the way through a level in their own game, by what one of them is called. */
export const LOST_WAYS: readonly (readonly [characters: string, what: string])[] = [
  ['12', 'a hidden block'],
  ['SCUL', 'a breakable brick'],
  ['Bb*', 'a cannon'],
  ['GKRY', 'a winged enemy'],
];
