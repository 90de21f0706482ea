/** NEAT: Stanley and Miikkulainen, "Evolving neural networks through augmenting topologies", 2002. */
import { pick, type Rng, type StreamKey, stream } from '../../rng';
import { mean, rankIndexes } from '../../statistics';
import { crossover } from './crossover';
import type { NeatGenome } from './genome';
import { mutate, type Nursery } from './mutation';
import { distance, quotas, type Species, type SpeciesSettings, speciate } from './species';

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

export interface NeatSettings extends SpeciesSettings {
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

interface Generation {
  readonly genomes: readonly NeatGenome[];
  readonly scores: ArrayLike<number>;
}

/** The next generation: places in the last one that pass on unchanged, and then new genomes. */
interface Offspring {
  readonly survivors: readonly number[];
  readonly children: readonly NeatGenome[];
}

/** A kick mutates a genome this many times over. */
const KICK_MUTATIONS = 6;

export function initNeat(threshold: number): NeatState {
  return { species: [], members: [], speciesEver: 0, threshold, best: null, stale: 0 };
}

/** For a new task: the species live on, and their records are void. */
export function forgetScores(state: NeatState): NeatState {
  const species = state.species.map((one) => ({ ...one, best: -Number.MAX_VALUE }));
  return { ...state, species, best: null };
}

export function tellNeat(state: NeatState, { genomes, scores }: Generation, settings: NeatSettings): NeatState {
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
export function isKickDue({ stale }: NeatState, { kickAfter }: NeatSettings): boolean {
  return kickAfter > 0 && stale > 0 && stale % kickAfter === 0;
}

export function askNeat(
  state: NeatState,
  last: Generation,
  settings: NeatSettings,
  nursery: Nursery,
  key: StreamKey,
): Offspring {
  const { genomes, scores } = last;
  const ranked = rankIndexes(scores);
  const kicked = isKickDue(state, settings) ? Math.floor(settings.population / 2) : 0;
  const home = state.members.findIndex((places) => places[0] === ranked[0]);

  // Sharing: a species earns by its mean, so growing large gains it nothing. If any score is below 0, all are lifted.
  const floor = Math.min(scores[ranked[ranked.length - 1]], 0);
  const earnings = state.members.map((places, index) =>
    index !== home && state.species[index].stale >= settings.speciesPatience
      ? 0
      : mean(places.map((place) => scores[place] - floor)),
  );
  const counts = quotas(earnings, settings.population - kicked - 1);
  counts[home]++;

  const survivors: number[] = [];
  const children: NeatGenome[] = [];
  const rngOfNext = (): Rng => stream(key, children.length);
  state.members.forEach((places, index) => {
    const keepsBest = index === home || counts[index] >= settings.eliteQuota;
    if (keepsBest) survivors[index === home ? 'unshift' : 'push'](places[0]);
    const parents = places.slice(0, Math.floor(places.length * settings.survival) + 1);
    for (let count = keepsBest ? 1 : 0; count < counts[index]; count++) {
      const rng = rngOfNext();
      children.push(mutate(rng, nursery, conceive(rng, last, parents, settings)));
    }
  });
  for (let count = 0; count < kicked; count++) {
    const rng = rngOfNext();
    let genome = genomes[ranked[ranked.length - 1 - (count % ranked.length)]];
    for (let times = 0; times < KICK_MUTATIONS; times++) genome = mutate(rng, nursery, genome);
    children.push(genome);
  }
  return { survivors, children };
}

function conceive(
  rng: Rng,
  { genomes, scores }: Generation,
  parents: readonly number[],
  settings: NeatSettings,
): NeatGenome {
  const first = pick(rng, parents);
  if (rng() >= settings.crossover) return genomes[first];
  const second = pick(rng, parents);
  const [fitter, other] = scores[second] > scores[first] ? [second, first] : [first, second];
  return crossover(rng, genomes[fitter], genomes[other]);
}
