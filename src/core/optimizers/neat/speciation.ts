/** What NEAT remembers from one generation to the next: its species, and how long each has gone without improving. */
import { distance, type GraphGenome } from '../../neural/graph';
import { rankIndexes } from '../../statistics';
import { type Species, type SpeciesSettings, speciate } from './species';

export interface NeatState {
  readonly species: readonly Species[];
  /** For each of `species`, its members' places in the last generation, best first. */
  readonly members: readonly (readonly number[])[];
  readonly speciesEver: number;
  readonly threshold: number;
  /** Null before any score at this task. */
  readonly best: number | null;
  /** Generations since `best` rose. */
  readonly stale: number;
}

export interface NeatParameters extends SpeciesSettings {
  readonly population: number;
  /** The share of a species, from the top, that may be parents. */
  readonly survival: number;
  /** The share of children with two parents. */
  readonly crossover: number;
  /** A species with at least this quota keeps its best unchanged. The champion's always does. */
  readonly eliteQuota: number;
  /** A species that has not improved for so many generations dies out, unless it is the champion's. */
  readonly speciesPatience: number;
  /** After each so many generations with no new champion, the worse half is heavily mutated. 0 is never. */
  readonly kickAfter: number;
}

export interface Generation {
  readonly genomes: readonly GraphGenome[];
  readonly scores: ArrayLike<number>;
}

export function initNeat(threshold: number): NeatState {
  return { species: [], members: [], speciesEver: 0, threshold, best: null, stale: 0 };
}

/** For a new task: the species live on, and their records are void. */
export function forgetScores(state: NeatState): NeatState {
  const species = state.species.map((one) => ({ ...one, best: -Number.MAX_VALUE }));
  return { ...state, species, best: null };
}

export function tellNeat(state: NeatState, { genomes, scores }: Generation, settings: NeatParameters): NeatState {
  const ranked = rankIndexes(scores);
  const { groups, threshold } = speciate(genomes, ranked, state.species, state.threshold, settings);
  let { speciesEver } = state;
  const species = groups.map(({ species: old, places: [first] }): Species => {
    const representative = genomes[first];
    const best = scores[first];
    if (old)
      return best > old.best
        ? { ...old, representative, best, stale: 0 }
        : { ...old, representative, stale: old.stale + 1 };
    const gaps = state.species.map((known) => -distance(representative, known.representative, settings.weightDistance));
    return {
      id: ++speciesEver,
      parent: state.species[rankIndexes(gaps)[0]]?.id ?? null,
      representative,
      best,
      stale: 0,
    };
  });
  const improved = state.best === null || scores[ranked[0]] > state.best;
  return {
    species,
    members: groups.map(({ places }) => places),
    speciesEver,
    threshold,
    best: improved ? scores[ranked[0]] : state.best,
    stale: improved ? 0 : state.stale + 1,
  };
}

/** Whether the generation after this state's is kicked. */
export function isKickDue({ stale }: NeatState, { kickAfter }: NeatParameters): boolean {
  return kickAfter > 0 && stale > 0 && stale % kickAfter === 0;
}
