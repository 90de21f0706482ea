/** Groups genomes by likeness, so that a new shape competes with its own kind while its weights are tuned. */

import { distance, type GraphGenome } from '../../neural/graph';
import { sum } from '../../statistics';

export interface Species {
  readonly id: number;
  /** The species that it split from, or null for one of the first. */
  readonly parent: number | null;
  /** The best member of the last generation. */
  readonly representative: GraphGenome;
  readonly best: number;
  /** Generations since `best` rose. */
  readonly stale: number;
}

export interface SpeciesSettings {
  /** The threshold adapts to hold about so many species. At 0 it stays where it began. */
  readonly species: number;
  /** The paper's c3: what a difference in weight counts, against 1 for a connection that only one genome has. */
  readonly weightDistance: number;
}

/** One species among a generation: an old one, or none for a new one, and its members' places, best first. */
interface Group {
  readonly species: Species | null;
  readonly places: number[];
}

const THRESHOLD_STEP = 1.07;
const THRESHOLD_TRIES = 60;
const LEAST_THRESHOLD = 0.01;
const KEPT_REPRESENTATIVES = 64;

/** `ranked` holds every place, best first. A species with no member is left out. */
export function speciate(
  genomes: readonly GraphGenome[],
  ranked: readonly number[],
  known: readonly Species[],
  from: number,
  settings: SpeciesSettings,
): { groups: Group[]; threshold: number } {
  let threshold = from;
  const wanted = Math.min(settings.species, genomes.length);
  // The search asks only whether the count is more than 1 off. Counting on would take seconds in a large population.
  const enough = wanted + 2;
  const gap = gapsOf(genomes, settings);
  const groupUpTo = (most: number): Group[] => group(genomes, ranked, known, threshold, gap, most);
  let groups = groupUpTo(enough);
  const miss = (): number => Math.sign(groups.length - wanted);
  // The threshold moves one way until the count is near enough. One step is always taken, so it keeps pressing.
  const direction = wanted === 0 ? 0 : miss();
  for (let tries = 0; tries < THRESHOLD_TRIES && direction !== 0 && miss() === direction; tries++) {
    if (tries > 0 && Math.abs(groups.length - wanted) <= 1) break;
    threshold = Math.max(direction > 0 ? threshold * THRESHOLD_STEP : threshold / THRESHOLD_STEP, LEAST_THRESHOLD);
    groups = groupUpTo(enough);
  }
  return { groups: groups.length < enough ? groups : groupUpTo(Infinity), threshold };
}

/** The distance from the genome in a place to another. */
type Gap = (place: number, other: GraphGenome) => number;

/** Each threshold that is tried asks for the same distances, so those to the first few representatives are kept. */
function gapsOf(genomes: readonly GraphGenome[], { weightDistance }: SpeciesSettings): Gap {
  const kept = new Map<GraphGenome, Float64Array>();
  return (place, other) => {
    let gaps = kept.get(other);
    if (!gaps) {
      if (kept.size === KEPT_REPRESENTATIVES) return distance(genomes[place], other, weightDistance);
      gaps = new Float64Array(genomes.length).fill(-1);
      kept.set(other, gaps);
    }
    if (gaps[place] < 0) gaps[place] = distance(genomes[place], other, weightDistance);
    return gaps[place];
  };
}

/** Each genome joins the first species within the threshold, the oldest first, or founds one. It stops at `most` species. */
function group(
  genomes: readonly GraphGenome[],
  ranked: readonly number[],
  known: readonly Species[],
  threshold: number,
  gap: Gap,
  most: number,
): Group[] {
  const groups: Group[] = known.map((species) => ({ species, places: [] }));
  let living = 0;
  for (const place of ranked) {
    const home = groups.find(
      ({ species, places }) => gap(place, species?.representative ?? genomes[places[0]]) < threshold,
    );
    if (home) home.places.push(place);
    else groups.push({ species: null, places: [place] });
    if ((!home || home.places.length === 1) && ++living === most) break;
  }
  return groups.filter(({ places }) => places.length > 0);
}

/** Whole numbers in proportion to the weights that add up to exactly `total`, by largest remainder. */
export function quotas(weights: readonly number[], total: number): number[] {
  const whole = sum(weights);
  const exact = weights.map((weight) => (whole > 0 ? (weight / whole) * total : total / weights.length));
  const counts = exact.map(Math.floor);
  const byRemainder = exact.map((_, index) => index).sort((a, b) => exact[b] - counts[b] - (exact[a] - counts[a]));
  for (const index of byRemainder.slice(0, total - sum(counts))) counts[index]++;
  return counts;
}
