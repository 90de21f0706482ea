/** A scored generation, kept in columns: each typed array has the same count of numbers for every place. */
import { detached, type Genome } from '../neural/genome';
import { sum } from '../statistics';

/** How each of several genomes did. */
export interface Results {
  readonly scores: Float64Array;
  /** A number for each axis of the task's behaviour. */
  readonly behaviours: Float64Array;
  /** A number for each of the task's measures. */
  readonly measures: Float64Array;
}

/** Who each is. */
export interface Births {
  readonly ids: Float64Array;
  /** Two ids. */
  readonly parents: Float64Array;
  /** The share of its family tree that goes back to each of the task's kinds of founder. */
  readonly ancestry: Float32Array;
}

export interface Population extends Results, Births {
  readonly genomes: readonly Genome[];
  /** Its cell of the grid of behaviours. */
  readonly cells: Uint8Array;
}

type Column = Float64Array | Float32Array | Uint8Array;

/** Those in these places, in this order. They share no memory with the rest. */
export function pickPlaces(from: Population, places: readonly number[]): Population {
  const size = from.scores.length;
  const pick = <C extends Column>(column: C): C => {
    const width = column.length / size;
    const picked = blank(column, width * places.length);
    for (let index = 0; index < places.length; index++) {
      for (let field = 0; field < width; field++) picked[index * width + field] = column[places[index] * width + field];
    }
    return picked;
  };
  return {
    genomes: places.map((place) => detached(from.genomes[place])),
    scores: pick(from.scores),
    behaviours: pick(from.behaviours),
    measures: pick(from.measures),
    cells: pick(from.cells),
    ids: pick(from.ids),
    parents: pick(from.parents),
    ancestry: pick(from.ancestry),
  };
}

export function joinResults(parts: readonly Results[]): Results {
  return {
    scores: join(parts.map((part) => part.scores)),
    behaviours: join(parts.map((part) => part.behaviours)),
    measures: join(parts.map((part) => part.measures)),
  };
}

export function joinPopulations(parts: readonly Population[]): Population {
  return {
    genomes: parts.flatMap((part) => part.genomes),
    ...joinResults(parts),
    cells: join(parts.map((part) => part.cells)),
    ids: join(parts.map((part) => part.ids)),
    parents: join(parts.map((part) => part.parents)),
    ancestry: join(parts.map((part) => part.ancestry)),
  };
}

/** One number of each place: the `field`-th of those that `column` has for it. */
export function fieldOf(column: Float64Array, size: number, field: number): Float64Array {
  const width = column.length / size;
  const values = new Float64Array(size);
  for (let place = 0; place < size; place++) values[place] = column[place * width + field];
  return values;
}

function join<C extends Column>(columns: readonly C[]): C {
  const joined = blank(columns[0], sum(columns.map(({ length }) => length)));
  let next = 0;
  for (const column of columns) {
    joined.set(column, next);
    next += column.length;
  }
  return joined;
}

function blank<C extends Column>(like: C, length: number): C {
  return new (like.constructor as new (length: number) => C)(length);
}

/** All of a state who can be parents in the next generation. */
export function livingIn({ population, grid }: { population: Population; grid: Population | null }): Population {
  return grid ? joinPopulations([population, grid]) : population;
}
