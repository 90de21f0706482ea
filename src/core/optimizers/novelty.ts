/**
 * Novelty search: Lehman and Stanley, "Abandoning objectives", 2011. A behaviour's novelty is its mean distance to its
 * nearest neighbours, among its generation and an archive of earlier novel ones. It is blended with the score after both
 * are scaled to the generation's range (Cuccu and Gomez 2011).
 */
import { spreadIndexes, topIndexes } from '../statistics';

export interface NoveltyState {
  /** Points, end to end, the oldest first. */
  readonly archive: Float64Array;
  /** What the optimiser was told in place of the last generation's scores. */
  readonly scores: Float64Array;
}

/** Behaviours end to end, each of `dimensions` numbers on a common scale. */
export interface Points {
  readonly values: Float64Array;
  readonly dimensions: number;
}

const NEIGHBOURS = 15;
/** So many of a generation's most novel behaviours join the archive, which then forgets its oldest. */
const ARCHIVED = 3;
export const MAX_ARCHIVE = 1000;
/** An even sample stands for a larger generation as neighbours, so that the cost grows only with its size. */
const MAX_PEERS = 500;

/** `share` is novelty's, from 0 to 1. */
export function blendNovelty(archive: Float64Array, points: Points, scores: Float64Array, share: number): NoveltyState {
  const { values, dimensions } = points;
  const novelties = noveltiesOf(archive, points);
  const added = topIndexes(novelties, ARCHIVED).flatMap((place) => [
    ...values.subarray(place * dimensions, (place + 1) * dimensions),
  ]);
  const [scaledScores, scaledNovelties] = [scores, novelties].map(scaled);
  return {
    archive: Float64Array.of(...archive, ...added).slice(-MAX_ARCHIVE * dimensions),
    scores: scaledScores.map((score, place) => (1 - share) * score + share * scaledNovelties[place]),
  };
}

export function noveltiesOf(archive: Float64Array, { values, dimensions }: Points): Float64Array {
  const size = values.length / dimensions;
  const peers = spreadIndexes(size, MAX_PEERS);
  /** Squared distances, ascending. */
  const nearest = new Float64Array(NEIGHBOURS);
  return Float64Array.from({ length: size }, (_, place) => {
    nearest.fill(Infinity);
    const meet = (others: Float64Array, start: number): void => {
      let squared = 0;
      for (let axis = 0; axis < dimensions; axis++) {
        const gap = values[place * dimensions + axis] - others[start + axis];
        squared += gap * gap;
      }
      let slot = NEIGHBOURS - 1;
      if (squared >= nearest[slot]) return;
      for (; slot > 0 && nearest[slot - 1] > squared; slot--) nearest[slot] = nearest[slot - 1];
      nearest[slot] = squared;
    };
    for (const peer of peers) if (peer !== place) meet(values, peer * dimensions);
    for (let start = 0; start < archive.length; start += dimensions) meet(archive, start);
    const found = nearest.filter(Number.isFinite);
    return found.reduce((total, squared) => total + Math.sqrt(squared), 0) / found.length;
  });
}

/** From 0 for the least to 1 for the greatest. */
function scaled(values: Float64Array): Float64Array {
  const least = values.reduce((a, b) => Math.min(a, b));
  const range = values.reduce((a, b) => Math.max(a, b)) - least;
  return values.map((value) => (range > 0 ? (value - least) / range : 0));
}
