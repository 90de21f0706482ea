/** An individual's id says when it was born and its place in that generation. An elite keeps its id. */

const PLACES = 100_000;

/** Stands for a founder's parents. */
export const NOBODY = -1;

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
