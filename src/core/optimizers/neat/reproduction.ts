/** Who has children in NEAT, and how many. */
import type { GraphGenome } from '../../neural/graph';
import { pick, type Rng, type StreamKey, stream } from '../../rng';
import { mean, rankIndexes } from '../../statistics';
import type { Offspring } from '../optimizer';
import { crossover } from './crossover';
import { type Mutator, mutate } from './mutation';
import { type Generation, isKickDue, type NeatParameters, type NeatState } from './speciation';
import { quotas } from './species';

/** A kick mutates a genome this many times over. */
const KICK_MUTATIONS = 6;

export function askNeat(
  state: NeatState,
  last: Generation,
  settings: NeatParameters,
  mutator: Mutator,
  key: StreamKey,
): Offspring<never, GraphGenome> & { readonly children: readonly GraphGenome[] } {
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
  const children: GraphGenome[] = [];
  const pairs: number[] = [];
  const rngOfNext = (): Rng => stream(key, children.length);
  state.members.forEach((places, index) => {
    const keepsBest = index === home || counts[index] >= settings.eliteQuota;
    if (keepsBest) survivors[index === home ? 'unshift' : 'push'](places[0]);
    const parents = places.slice(0, Math.floor(places.length * settings.survival) + 1);
    for (let count = keepsBest ? 1 : 0; count < counts[index]; count++) {
      const rng = rngOfNext();
      const [fitter, other] = pickParents(rng, scores, parents, settings);
      const genome = other === undefined ? genomes[fitter] : crossover(rng, genomes[fitter], genomes[other]);
      children.push(mutate(rng, mutator, genome));
      pairs.push(fitter, other ?? fitter);
    }
  });
  for (let count = 0; count < kicked; count++) {
    const rng = rngOfNext();
    const place = ranked[ranked.length - 1 - (count % ranked.length)];
    let genome = genomes[place];
    for (let times = 0; times < KICK_MUTATIONS; times++) genome = mutate(rng, mutator, genome);
    children.push(genome);
    pairs.push(place, place);
  }
  const parents = new Int32Array(2 * settings.population);
  parents.set(pairs, 2 * survivors.length);
  return { survivors, parents, children };
}

/** One place, or two with the fitter first. */
function pickParents(
  rng: Rng,
  scores: ArrayLike<number>,
  places: readonly number[],
  settings: NeatParameters,
): number[] {
  const first = pick(rng, places);
  if (rng() >= settings.crossover) return [first];
  const second = pick(rng, places);
  return scores[second] > scores[first] ? [second, first] : [first, second];
}
