/** An individual's ancestors, read from the populations of a run's past. */
import { spreadIndexes } from '../statistics';
import { birthOf, individualName, NOBODY } from './individual';
import { livingIn, type Population } from './population';
import type { Records } from './records';

/** An individual as one generation knew it. */
export interface Relative {
  readonly id: number;
  readonly score: number;
  /** The share of its family tree that goes back to each of the task's kinds of founder. All can be 0. */
  readonly shares: readonly number[];
  /** Two ids, or none for a founder. */
  readonly parents: readonly number[];
}

/** Row r has 2^r slots, and the parents of slot s are in slots 2s and 2s + 1 of the next. Null lies beyond a founder. */
export type FamilyTree = readonly (readonly (Relative | null)[])[];

/** The way from a founder to an individual, through the better parent each time. */
export interface Line {
  /** Oldest first. A long line is thinned evenly, but keeps its ends. */
  readonly members: readonly Relative[];
  /** Before thinning. */
  readonly length: number;
}

type Register = Pick<Population, 'ids' | 'scores' | 'parents' | 'ancestry'>;

const TREE_ROWS = 4;
const MAX_LINE = 32;
/** Tracing a line holds the registers of this many individuals at once, at 44 bytes each. */
const REGISTERED = 400_000;

export function placeOf({ ids }: Register, id: number): number {
  const place = ids.indexOf(id);
  if (place < 0) throw new RangeError(`This run has no individual ${individualName(id)}.`);
  return place;
}

export function relativeOf(register: Register, id: number): Relative {
  const place = placeOf(register, id);
  const kinds = register.ancestry.length / register.ids.length;
  return {
    id,
    score: register.scores[place],
    shares: [...register.ancestry.subarray(kinds * place, kinds * (place + 1))],
    parents: [...register.parents.subarray(2 * place, 2 * place + 2)].filter((parent) => parent !== NOBODY),
  };
}

/** An ancestor's score is the one with which it became a parent. */
export async function familyTree(id: number, records: Records): Promise<FamilyTree> {
  const tree: (Relative | null)[][] = [[await newborn(id, records)]];
  while (tree.length < TREE_ROWS) {
    const row = tree[tree.length - 1];
    // The past is recomputed forwards, so the oldest go first.
    const children = row.flatMap((child) => (child?.parents.length ? [child] : [])).sort((a, b) => a.id - b.id);
    if (children.length === 0) break;
    const parents = new Map<number, Relative[]>();
    for (const child of children) {
      const register = await registerAfter(birthOf(child.id).generation - 1, records);
      parents.set(
        child.id,
        child.parents.map((parent) => relativeOf(register, parent)),
      );
    }
    tree.push(row.flatMap((child) => (child && parents.get(child.id)) ?? [null, null]));
  }
  return tree;
}

/** The line leads backwards and the past is recomputed forwards, so it is read in blocks, each generation once. */
export async function betterLine(id: number, records: Records): Promise<Line> {
  const born = birthOf(id).generation;
  await records.breathe(0);
  const line = [await newborn(id, records)];
  const block = new Map<number, Register>();
  for (let child = line[0]; child.parents.length > 0; line.push(child)) {
    const bred = birthOf(child.id).generation - 1;
    if (!block.has(bred)) {
      block.clear();
      const first = blockStart(bred, records);
      for (let generation = first; generation <= bred; generation++) {
        block.set(generation, await registerAfter(generation, records));
        await records.breathe((born - bred + generation - first) / born);
      }
    }
    const [first, second] = child.parents.map((parent) => relativeOf(block.get(bred) as Register, parent));
    child = second.score > first.score ? second : first;
  }
  const older = spreadIndexes(line.length - 1, MAX_LINE - 1).map((index) => line[line.length - 1 - index]);
  return { members: [...older, line[0]], length: line.length };
}

/** The last generation, so far, that holds the individual. It lives in the population or the grid, and none returns. */
export async function lastSeen(id: number, records: Records): Promise<number> {
  const lives = async (generation: number): Promise<boolean> =>
    livingIn(await records.stateAfter(generation)).ids.includes(id);
  if (await lives(records.latest)) return records.latest;
  let alive = birthOf(id).generation;
  let gone = records.latest;
  // Most lives are short, so the steps start small.
  for (let step = 1; gone - alive > 1; step *= 2) {
    const generation = alive + Math.min(step, Math.floor((gone - alive) / 2));
    if (await lives(generation)) alive = generation;
    else gone = generation;
  }
  return alive;
}

async function newborn(id: number, records: Records): Promise<Relative> {
  return relativeOf(await registerAfter(birthOf(id).generation, records), id);
}

async function registerAfter(generation: number, records: Records): Promise<Register> {
  const { ids, scores, parents, ancestry } = livingIn(await records.stateAfter(generation, { parents: true }));
  return { ids, scores, parents, ancestry };
}

function blockStart(last: number, records: Records): number {
  let first = last;
  for (let count = 0; first > 0 && count < REGISTERED; first--)
    count += Number(records.turnOf(first).settings.population);
  return first;
}
