/** An individual's id says when it was born and its place in that generation. An elite keeps its id. */
import type { Genome } from '../neural/genome';
import type { Settings } from '../settings';

/** An individual that stands by itself, outside its population. */
export interface Champion<G extends Genome = Genome> {
  /** See `individualId`. */
  readonly id: number;
  readonly score: number;
  /** Under a formula: its score under the lab's own rule. */
  readonly progress?: number;
  readonly genome: G;
  /** Its cell of the grid of behaviours, where a grid is kept. */
  readonly cell?: number;
  /** The settings that it takes along to any other generation, such as its body. */
  readonly own?: Settings;
}

const PLACES = 100_000;

/** Stands for a founder's parents. */
export const NOBODY = -1;
/** Stands for parents that a stored run did not record. */
export const UNRECORDED = -2;

export function individualId(generation: number, place: number): number {
  return generation * PLACES + place;
}

export function birthOf(id: number): { generation: number; place: number } {
  return { generation: Math.floor(id / PLACES), place: id % PLACES };
}

/** `12#7` is the individual born in generation 12, in place 7. A point would make it look like a score. */
export function individualName(id: number): string {
  const { generation, place } = birthOf(id);
  return `${generation}#${place}`;
}
